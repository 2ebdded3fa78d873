import { matchesGlob } from '../../common/glob.js';
import { type BinaryFacts, CAPABILITIES, type Capability } from '../../events/kinds/binary.js';

/**
 * The imports that show each capability, as names or globs: the C library's, then those of libuv,
 * Node, Python and other common libraries, then those of WASI and Emscripten. An import that opens
 * a file in any mode counts as `read`, since the mode is an argument.
 */
const SIGNS: Record<Capability, string> = {
  read: `open openat openat2 fopen freopen opendir fdopendir scandir nftw fts_open glob
    uv_fs_open uv_fs_scandir ZNSt13basic_filebuf*4open*
    path_open fd_readdir`,
  write: `creat unlink unlinkat remove rename renameat renameat2 mkdir mkdirat rmdir truncate
    ftruncate link linkat symlink symlinkat chmod fchmodat chown lchown fchownat mknod mkfifo
    mkstemp mkostemp mkdtemp
    uv_fs_unlink uv_fs_rename uv_fs_mkdir uv_fs_rmdir uv_fs_copyfile
    path_unlink_file path_rename path_create_directory path_remove_directory path_symlink path_link`,
  exec: `system popen exec execl execle execlp execv execve execveat execvp execvpe fexecve
    posix_spawn posix_spawnp pidfd_spawn pidfd_spawnp wordexp
    uv_spawn g_spawn_*
    proc_exec* proc_spawn* emscripten_system`,
  fetch: `socket connect bind listen accept accept4 sendto getaddrinfo gethostbyname* res_query
    res_nquery
    uv_tcp_connect uv_tcp_bind uv_udp_send uv_getaddrinfo curl_easy_perform curl_multi_perform
    BIO_new_connect BIO_new_ssl_connect
    sock_* fetch emscripten_start_fetch`,
  load: `dlopen dlmopen dlsym dlvsym init_module finit_module
    uv_dlopen napi_run_script PyRun_* PyEval_EvalCode*
    dlopen_js emscripten_run_script*`,
  trace: 'ptrace process_vm_readv process_vm_writev pidfd_getfd',
};

/** Drops a WebAssembly module's name, and what large-file and fortified builds add. */
function plainName(name: string): string {
  const symbol = name.slice(name.lastIndexOf('.') + 1);
  return symbol.replace(/^_+(syscall_)?/, '').replace(/(64)?(_2|_chk)?$/, '');
}

export function capabilitiesOf(imports: string[]): BinaryFacts['capabilities'] {
  const named = imports.map((name) => ({ name, plain: plainName(name) }));
  return CAPABILITIES.flatMap((capability) => {
    const signs = SIGNS[capability].split(/\s+/);
    const found = named.filter(({ plain }) => signs.some((sign) => matchesGlob(sign, plain)));
    return found.length > 0 ? [{ name: capability, imports: found.map(({ name }) => name) }] : [];
  });
}
