/** The shell scripts that make and start each kind of throwaway server. They run in the sandbox. */
import { DATABASE_LOGIN, type DatabaseSpec } from '../../events/kinds/database.js';

export const DATA_FOLDER = '/run/seamgate/database';
/** The exit code of `initialise` when a program is missing. */
export const NOT_INSTALLED = 127;

interface Server {
  /** Fills the data folder, and leaves no server running. `$1` is the seed. */
  initialise(superuser: boolean): string;
  serve: string;
  /** What the server logs once it takes statements. */
  ready: RegExp;
  howToInstall: string;
}

const { name, ports } = DATABASE_LOGIN;

function requiring(programs: string): string {
  return `for program in ${programs}; do command -v $program >/dev/null || exit ${NOT_INSTALLED}; done`;
}

/** Debian and Red Hat keep the server's programs off PATH, in a folder for each version. */
const POSTGRESQL_PATH = `PATH=$PATH:$(ls -dv /usr/lib/postgresql/*/bin /usr/pgsql-*/bin 2>/dev/null | tail -n 1)`;
const POSTGRESQL_OPTIONS =
  '-F -c shared_buffers=16MB -c max_wal_size=16MB -c min_wal_size=2MB -c autovacuum=off -c jit=off -k /tmp';

const postgresql: Server = {
  initialise: (superuser) => `
    ${POSTGRESQL_PATH}
    ${requiring('initdb postgres pg_ctl psql')}
    initdb -D ${DATA_FOLDER} -U postgres -A trust -E UTF8 --no-locale --no-sync --wal-segsize=1 >/dev/null
    pg_ctl -s -w -D ${DATA_FOLDER} -l /tmp/postgres.log -o "${POSTGRESQL_OPTIONS} -h ''" start
    run() { psql -X -q -v ON_ERROR_STOP=1 -h /tmp "$@" >/dev/null; }
    run -U postgres -c "CREATE ROLE ${name} LOGIN SUPERUSER" -c "CREATE DATABASE ${name} OWNER ${name}"
    run -U ${name} -f "$1"
    run -U postgres -c "ALTER ROLE ${name} ${superuser ? 'SUPERUSER' : 'NOSUPERUSER'}"
    pg_ctl -s -w -D ${DATA_FOLDER} stop
    rm /tmp/postgres.log`,
  serve: `${POSTGRESQL_PATH}; exec postgres -D ${DATA_FOLDER} -p ${ports.postgresql} ${POSTGRESQL_OPTIONS}`,
  ready: /ready to accept connections/,
  howToInstall: 'sudo apt-get install postgresql',
};

const MARIADB_PATH = 'PATH=$PATH:/usr/sbin:/usr/libexec';
const MARIADB_OPTIONS = [
  `--no-defaults --datadir=${DATA_FOLDER} --skip-name-resolve`,
  '--innodb-log-file-size=4M --innodb-buffer-pool-size=32M --innodb-use-native-aio=0',
].join(' ');
const MARIADB_SERVER = `mariadbd ${MARIADB_OPTIONS} --socket=/tmp/mysql.sock --skip-ssl --character-set-server=utf8mb4`;

const mariadb: Server = {
  initialise: (superuser) => `
    ${MARIADB_PATH}
    ${requiring('mariadb-install-db mariadbd mariadb')}
    mariadb-install-db ${MARIADB_OPTIONS} --auth-root-authentication-method=normal --skip-test-db >/dev/null
    ${MARIADB_SERVER} --skip-networking 2>/tmp/mariadb.log &
    run() { mariadb --no-defaults --socket=/tmp/mysql.sock --default-character-set=utf8mb4 -u root "$@" >/dev/null; }
    until run -e 'DO 1' 2>/dev/null; do kill -0 $! || { cat /tmp/mariadb.log >&2; exit 1; }; sleep 0.05; done
    run -e "CREATE DATABASE ${name}; GRANT ALL ON ${superuser ? '*' : name}.* TO ${name} IDENTIFIED BY '${name}'"
    run ${name} <"$1"
    run -e SHUTDOWN
    wait
    rm /tmp/mariadb.log`,
  serve: `${MARIADB_PATH}; exec ${MARIADB_SERVER} --port=${ports.mariadb}`,
  ready: /ready for connections/,
  howToInstall: 'sudo apt-get install mariadb-server-core mariadb-client-core',
};

export const SERVERS: Record<DatabaseSpec['engine'], Server> = { postgresql, mariadb };
