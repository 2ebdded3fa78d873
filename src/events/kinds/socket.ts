/** What the trace shows of a UDP socket: one datagram or, without `sent`, that it was connected. */
export interface SocketUse {
  /** Its inode. */
  socket: string;
  address: string;
  port: number;
  /** Not yet redacted. */
  sent?: string;
  error?: string;
}
