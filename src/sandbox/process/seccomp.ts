import { constants } from 'node:os';
import { IncompleteError } from '../../common/errors.js';

interface Architecture {
  audit: number;
  socket: number;
  clone: number;
  unshare: number;
  /** add_key, request_key and keyctl: a key ring outlives namespaces. */
  keyRing: number[];
}

const ARCHITECTURES: Record<string, Architecture> = {
  x64: { audit: 0xc000003e, socket: 41, clone: 56, unshare: 272, keyRing: [248, 249, 250] },
  arm64: { audit: 0xc00000b7, socket: 198, clone: 220, unshare: 97, keyRing: [217, 218, 219] },
};

/** io_uring would open files where strace cannot see it. Runtimes fall back to plain calls. */
const IO_URING = [425, 426, 427];
/** A filter cannot see its flags. C libraries fall back to clone. */
const CLONE3 = 435;
/** In a user namespace the target could mount; an untraced child would leave no evidence. */
const CLONE_NEWUSER = 0x10000000;
const CLONE_UNTRACED = 0x00800000;
const FIRST_X32_CALL = 0x40000000;
/** Sockets to the hypervisor belong to no network namespace. */
const AF_VSOCK = 40;

const OFFSET = { call: 0, architecture: 4, firstArgument: 16 };
const CODE = { load: 0x20, ifEqual: 0x15, ifAtLeast: 0x35, ifAnyBit: 0x45, return: 0x06 };
const ALLOW = 0x7fff0000;
const FAIL = 0x00050000;

type Instruction = [code: number, skipIfTrue: number, skipIfFalse: number, value: number];

/** The classic BPF program that bwrap loads for the target. */
export function seccompFilter(): Buffer {
  const architecture = ARCHITECTURES[process.arch];
  if (!architecture) {
    throw new IncompleteError(`The sandbox runs on x64 and arm64, and this is ${process.arch}.`);
  }
  const refuse: Instruction = [CODE.return, 0, 0, FAIL | constants.errno.ENOSYS];
  const refuseIf = (code: number, value: number): Instruction[] => [[code, 0, 1, value], refuse];
  const allow: Instruction = [CODE.return, 0, 0, ALLOW];
  const refuseByArgument = (call: number, code: number, value: number): Instruction[] => [
    [CODE.ifEqual, 0, 4, call],
    [CODE.load, 0, 0, OFFSET.firstArgument],
    ...refuseIf(code, value),
    allow,
  ];
  return assemble([
    // Another ABI numbers its calls differently, and so would slip past the rest.
    [CODE.load, 0, 0, OFFSET.architecture],
    [CODE.ifEqual, 1, 0, architecture.audit],
    refuse,
    [CODE.load, 0, 0, OFFSET.call],
    ...refuseIf(CODE.ifAtLeast, FIRST_X32_CALL),
    ...[CLONE3, ...IO_URING, ...architecture.keyRing].flatMap((call) =>
      refuseIf(CODE.ifEqual, call),
    ),
    ...refuseByArgument(architecture.socket, CODE.ifEqual, AF_VSOCK),
    ...refuseByArgument(architecture.clone, CODE.ifAnyBit, CLONE_NEWUSER | CLONE_UNTRACED),
    ...refuseByArgument(architecture.unshare, CODE.ifAnyBit, CLONE_NEWUSER),
    allow,
  ]);
}

function assemble(instructions: Instruction[]): Buffer {
  const program = Buffer.alloc(instructions.length * 8);
  instructions.forEach(([code, skipIfTrue, skipIfFalse, value], index) => {
    program.writeUInt16LE(code, index * 8);
    program.writeUInt8(skipIfTrue, index * 8 + 2);
    program.writeUInt8(skipIfFalse, index * 8 + 3);
    program.writeUInt32LE(value, index * 8 + 4);
  });
  return program;
}
