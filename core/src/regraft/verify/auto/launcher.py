"""Confines this process on Linux, and then becomes the command that it was given.

    launcher.py namespaces|Landlock FOLDER PORT,PORT... COMMAND...

It is a script because only a process with one thread can enter namespaces.
"""

from __future__ import annotations

import ctypes
import errno
import fcntl
import os
import select
import socket
import struct
import sys
import threading
from contextlib import suppress

NEW_USER, NEW_NETWORK, NEW_MOUNTS, NEW_IPC = 0x10000000, 0x40000000, 0x20000, 0x8000000
MOUNT_BIND, MOUNT_RECURSIVE, MOUNT_PRIVATE = 0x1000, 0x4000, 0x40000
AT_CWD, AT_RECURSIVE, READ_ONLY = -100, 0x8000, 1
SET_INTERFACE_FLAGS, INTERFACE_UP = 0x8914, 1
PR_SET_SECCOMP, PR_CAPBSET_DROP, PR_SET_NO_NEW_PRIVS = 22, 24, 38
# System calls that have one number on every architecture.
IO_URING_SETUP, MOUNT_SETATTR = 425, 442
LANDLOCK_CREATE, LANDLOCK_ADD, LANDLOCK_RESTRICT = 444, 445, 446
# By machine: what seccomp calls it, and its number for `socket`.
ARCHITECTURES = {"x86_64": (0xC000003E, 41), "aarch64": (0xC00000B7, 198)}
WRITE_FILE, CONNECT_TCP = 2, 2
DEVICES = ("/dev/null", "/dev/zero", "/dev/full")

libc = ctypes.CDLL(None, use_errno=True)


def call(function: str, *arguments: int | bytes | None) -> int:
    words = [ctypes.c_long(word) if isinstance(word, int) else word for word in arguments]
    result: int = getattr(libc, function)(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{function}: {os.strerror(ctypes.get_errno())}")
    return result


def enter_namespaces(folder: str, ports: list[int]) -> None:
    """A network with nothing but loopback, and a view in which all but `folder` is read-only."""
    relay = start_relay()
    user, group = os.geteuid(), os.getegid()
    call("unshare", NEW_USER | NEW_NETWORK | NEW_MOUNTS | NEW_IPC)
    maps = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
    for name, text in maps.items():
        with open(f"/proc/self/{name}", "w") as file:
            file.write(text)

    with socket.socket() as handle:
        fcntl.ioctl(handle, SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", INTERFACE_UP))
    servers = [socket.create_server(("127.0.0.1", port), backlog=128) for port in ports]
    socket.send_fds(relay, [b"."], [server.fileno() for server in servers])

    path = os.fsencode(folder)
    call("mount", None, b"/", None, MOUNT_RECURSIVE | MOUNT_PRIVATE, None)
    call("mount", path, path, None, MOUNT_BIND, None)
    for target, flags, attributes in (
        (b"/", AT_RECURSIVE, struct.pack("4Q", READ_ONLY, 0, 0, 0)),
        (path, 0, struct.pack("4Q", 0, READ_ONLY, 0, 0)),
    ):
        call("syscall", MOUNT_SETATTR, AT_CWD, target, flags, attributes, len(attributes))
    if os.path.isdir("/dev/shm") and not folder.startswith("/dev/shm/"):
        call("mount", b"tmpfs", b"/dev/shm", b"tmpfs", 0, None)  # For multiprocessing's locks.
    os.chdir(os.getcwd())  # Onto the new mount.
    with suppress(OSError):  # Past the last capability. With one, root could mount again.
        for capability in range(64):
            call("prctl", PR_CAPBSET_DROP, capability, 0, 0, 0)


def start_relay() -> socket.socket:
    """A process that stays outside, and joins the ports that it is sent to the stand-in's."""
    ours, theirs = socket.socketpair()
    program = os.pidfd_open(os.getpid())
    if child := os.fork():
        os.waitpid(child, 0)
        theirs.close()
        return ours
    try:
        if not os.fork():  # Twice, or a program that waits for all its children would hang.
            ours.close()
            os.closerange(0, 3)
            handles = socket.recv_fds(theirs, 1, 64)[1]
            servers = {handle: socket.socket(fileno=handle) for handle in handles}
            while program not in (ready := select.select([program, *servers], [], [])[0]):
                with suppress(OSError):
                    join(servers[ready[0]])
    finally:
        os._exit(0)


def join(server: socket.socket) -> None:
    inner = server.accept()[0]
    outer = socket.create_connection(server.getsockname())
    for source, target in ((inner, outer), (outer, inner)):
        source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        threading.Thread(target=pump, args=(source, target), daemon=True).start()


def pump(source: socket.socket, target: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(1 << 16):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_WR)


def landlock(folders: list[str], ports: list[int] | None) -> None:
    """Allow writes only in `folders`, connections only to `ports`, and no signal to outsiders."""
    version = call("syscall", LANDLOCK_CREATE, None, 0, 1)
    if ports is not None and version < 4:
        raise OSError(errno.ENOSYS, "this kernel's Landlock cannot limit connections")
    # Writing, removing and making each kind of file; later versions add moving and truncating.
    writes = WRITE_FILE | 0x1FF0 | (version >= 2) << 13 | (version >= 3) << 14
    limits = struct.pack("3Q", writes, 0 if ports is None else CONNECT_TCP, 3 * (version >= 6))
    rules = call("syscall", LANDLOCK_CREATE, limits, len(limits), 0)
    allowed = {**dict.fromkeys(DEVICES, WRITE_FILE), **dict.fromkeys(folders, writes)}
    for path in filter(os.path.exists, allowed):
        rule = struct.pack("=Qi", allowed[path], os.open(path, os.O_PATH))
        call("syscall", LANDLOCK_ADD, rules, 1, rule, 0)
    for port in ports or ():
        call("syscall", LANDLOCK_ADD, rules, 2, struct.pack("2Q", CONNECT_TCP, port), 0)
    call("syscall", LANDLOCK_RESTRICT, rules, 0)


def allow_only_tcp() -> None:
    """Landlock does not see UDP, and a read-only view still has sockets such as Docker's."""
    if os.uname().machine not in ARCHITECTURES:
        raise OSError(errno.ENOSYS, f"no socket filter for {os.uname().machine}")
    architecture, socket_call = ARCHITECTURES[os.uname().machine]
    load, mask, equal, at_least, answer = 0x20, 0x54, 0x15, 0x35, 0x06
    # Each step has a value, and where to go if its test holds and if it does not.
    steps = [
        (load, 4, "", ""),
        (equal, architecture, "", "deny"),
        (load, 0, "", ""),
        (at_least, 0x40000000, "deny", ""),
        (equal, IO_URING_SETUP, "deny", ""),
        (equal, socket_call, "", "allow"),
        (load, 16, "", ""),
        (equal, socket.AF_NETLINK, "allow", ""),
        (equal, socket.AF_INET, "type", ""),
        (equal, socket.AF_INET6, "", "deny"),
        (load, 24, "", ""),
        (mask, 0xF, "", ""),
        (equal, socket.SOCK_STREAM, "", "deny"),
        (load, 32, "", ""),
        (equal, 0, "allow", ""),
        (equal, socket.IPPROTO_TCP, "allow", "deny"),
        (answer, 0x7FFF0000, "", ""),
        (answer, 0x50000 | errno.EACCES, "", ""),
    ]
    labels = {"type": 10, "allow": 16, "deny": 17}
    code = ctypes.create_string_buffer(
        b"".join(
            struct.pack("HBBI", step, *(labels[to] - at - 1 if to else 0 for to in jumps), value)
            for at, (step, value, *jumps) in enumerate(steps)
        )
    )
    call("prctl", PR_SET_SECCOMP, 2, struct.pack("HP", len(steps), ctypes.addressof(code)), 0, 0)


def main(method: str, folder: str, listed: str, *command: str) -> None:
    ports = [int(port) for port in listed.split(",") if port]
    try:
        call("prctl", PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
        if method == "namespaces":
            enter_namespaces(folder, ports)
            with suppress(OSError):  # It adds devices and signals, where the kernel has it.
                landlock([folder, "/dev/shm"], None)
        else:
            landlock([folder], ports)
        allow_only_tcp()
        os.execvp(command[0], command)
    except OSError as error:
        print(f"regraft could not confine this run: {error}", file=sys.stderr)
        sys.exit(126)


if __name__ == "__main__":
    main(*sys.argv[1:])
