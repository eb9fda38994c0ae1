// Preloaded into a tool, to play a system that the tests cannot set up. $FAULT names the part.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static int plays(const char *part) {
    const char *fault = getenv("FAULT");
    return fault && !strcmp(fault, part);
}

static int fail(int error) {
    errno = error;
    return -1;
}

static int is_written_file(int fd) {
    struct stat file;
    return !fstat(fd, &file) && S_ISREG(file.st_mode) && file.st_size > 0
        && (syscall(SYS_fcntl, fd, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

int close(int fd) {
    int is_over_quota = plays("quota-at-close") && is_written_file(fd);
    int closed = syscall(SYS_close, fd);
    return is_over_quota ? fail(EDQUOT) : closed;
}

int fsync(int fd) {
    if (plays("quota-at-sync") && is_written_file(fd)) return fail(EDQUOT);
    if (plays("external-disk")) return fail(ENOTTY);
    return plays("no-sync") ? fail(EINVAL) : syscall(SYS_fsync, fd);
}

int fdatasync(int fd) {
    return fsync(fd);
}

int fcntl(int fd, int command, ...) {
    va_list rest;
    va_start(rest, command);
    long argument = va_arg(rest, long);
    va_end(rest);
    if (plays("small-pipes") && command == F_SETPIPE_SZ) return fail(EPERM);
    return syscall(SYS_fcntl, fd, command, argument);
}
