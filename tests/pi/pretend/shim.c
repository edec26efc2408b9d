// Preloaded into a program, this makes the computer look like the Pi in $PRETEND_PI.
//
// Paths that only a Pi has are looked up in that folder. A socket there stands for a device file:
// opening it connects, and each ioctl, read or write becomes a question that devices.py answers.
// A question is the request's number and then its bytes. An answer is the result, or minus
// errno, and then the bytes to copy back.

#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/gpio.h>
#include <linux/i2c-dev.h>
#include <linux/i2c.h>
#include <linux/input.h>
#include <linux/spi/spidev.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#define WRITE_REQUEST 0
#define READ_REQUEST 1

// The function of this name that the program would have called without us.
#define LIBC(name) ({ \
    static __typeof__(&name) found; \
    found ? found : (found = dlsym(RTLD_NEXT, #name)); \
})

static const char *const PI_PREFIXES[] = {
    "/boot/firmware", "/dev/dri", "/dev/gpio", "/dev/i2c-", "/dev/input", "/dev/mem", "/dev/serial",
    "/dev/snd", "/dev/spidev", "/dev/ttyAMA", "/dev/vcio", "/etc/systemd", "/etc/tagbox",
    "/proc/asound", "/proc/cmdline", "/proc/cpuinfo", "/proc/device-tree", "/proc/mounts",
    "/sys/bus/i2c", "/sys/class/drm", "/sys/class/hwmon", NULL,
};

// Linux refuses an allocation that is larger than the memory, even if it would never be used.
// Every model has a Zero 2 W's here, since one card must run in them all.
__attribute__((constructor)) static void limit_memory(void) {
    rlim_t bytes = 512 << 20;
    setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes});
}

static const char *under_pi(const char *path, char *buffer) {
    snprintf(buffer, PATH_MAX, "%s%s", getenv("PRETEND_PI"), path);
    return buffer;
}

static const char *redirect(const char *path, char *buffer) {
    for (const char *const *prefix = PI_PREFIXES; *prefix; prefix++)
        if (strncmp(path, *prefix, strlen(*prefix)) == 0)
            return under_pi(path, buffer);
    return path;
}

#define REDIRECTED(path) redirect(path, (char[PATH_MAX]){0})

static int connect_to(const char *path) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    strncpy(address.sun_path, path, sizeof address.sun_path - 1);
    int fd = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    if (connect(fd, (struct sockaddr *)&address, sizeof address) == 0)
        return fd;
    close(fd);
    errno = ENODEV;
    return -1;
}

static int open_on_pi(const char *path, int flags, va_list rest) {
    const char *found = REDIRECTED(path);
    int fd = LIBC(open64)(found, flags, va_arg(rest, int));
    return fd < 0 && errno == ENXIO && found != path ? connect_to(found) : fd;
}

#define DEFINE_OPEN(name) \
    int name(const char *path, int flags, ...) { \
        va_list rest; \
        va_start(rest, flags); \
        int fd = open_on_pi(path, flags, rest); \
        va_end(rest); \
        return fd; \
    }

DEFINE_OPEN(open)
DEFINE_OPEN(open64)

FILE *fopen(const char *path, const char *mode) { return LIBC(fopen)(REDIRECTED(path), mode); }
FILE *fopen64(const char *path, const char *mode) { return LIBC(fopen64)(REDIRECTED(path), mode); }
int access(const char *path, int mode) { return LIBC(access)(REDIRECTED(path), mode); }
int stat64(const char *path, struct stat64 *out) { return LIBC(stat64)(REDIRECTED(path), out); }
int lstat64(const char *path, struct stat64 *out) { return LIBC(lstat64)(REDIRECTED(path), out); }

// A Pi lists only its own devices and processes, so that two pretend Pis never meet.
DIR *opendir(const char *path) {
    char buffer[PATH_MAX];
    int listed = strcmp(path, "/dev") == 0 || strcmp(path, "/proc") == 0;
    return LIBC(opendir)(listed ? under_pi(path, buffer) : redirect(path, buffer));
}

// Nothing else in the program uses this kind of socket.
static int is_device(int fd) {
    int type, before = errno;
    socklen_t size = sizeof type;
    int found = getsockopt(fd, SOL_SOCKET, SO_TYPE, &type, &size) == 0 && type == SOCK_SEQPACKET;
    errno = before;
    return found;
}

static int ask(int fd, uint32_t request, const void *in, size_t sent, void *out, size_t room) {
    int32_t result;
    struct iovec question[] = {{&request, sizeof request}, {(void *)in, sent}};
    struct iovec answer[] = {{&result, sizeof result}, {out, room}};
    ssize_t got = sendmsg(fd, &(struct msghdr){.msg_iov = question, .msg_iovlen = 2}, MSG_NOSIGNAL);
    if (got > 0)
        do
            got = recvmsg(fd, &(struct msghdr){.msg_iov = answer, .msg_iovlen = 2}, 0);
        while (got < 0 && errno == EINTR);
    if (got <= 0)
        result = -ENODEV;
    if (result >= 0)
        return result;
    errno = -result;
    return -1;
}

static int smbus_transfer(int fd, struct i2c_smbus_ioctl_data *call) {
    uint8_t flat[3 + sizeof *call->data] = {call->read_write, call->command, call->size};
    size_t room = call->data ? sizeof *call->data : 0;
    if (room)
        memcpy(flat + 3, call->data, room);
    return ask(fd, I2C_SMBUS, flat, sizeof flat, call->data, room);
}

static int spi_transfer(int fd, struct spi_ioc_transfer *call) {
    void *sent = (void *)(uintptr_t)call->tx_buf, *received = (void *)(uintptr_t)call->rx_buf;
    return ask(fd, SPI_IOC_MESSAGE(1), sent, call->len, received, received ? call->len : 0);
}

// Claimed lines have a descriptor of their own, and closing it frees them.
static int request_lines(int chip, struct gpio_v2_line_request *call) {
    struct sockaddr_un address = {0};
    getpeername(chip, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    int lines = connect_to(address.sun_path);
    if (ask(lines, GPIO_V2_GET_LINE_IOCTL, call, sizeof *call, NULL, 0) < 0) {
        int cause = errno;
        close(lines);
        errno = cause;
        return -1;
    }
    call->fd = lines;
    return 0;
}

int ioctl(int fd, unsigned long wide_request, ...) {
    va_list rest;
    va_start(rest, wide_request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    uint32_t request = wide_request;
    if (!is_device(fd) || _IOC_TYPE(request) == _IOC_TYPE(FIOCLEX))
        return LIBC(ioctl)(fd, wide_request, argument);
    switch (request) {
    case EVIOCGRAB:
    case I2C_SLAVE:
    case I2C_TIMEOUT:
    case I2C_RETRIES:
        return ask(fd, request, &argument, sizeof argument, NULL, 0);
    case I2C_FUNCS:
        return ask(fd, request, NULL, 0, argument, sizeof(unsigned long));
    case I2C_SMBUS:
        return smbus_transfer(fd, argument);
    case SPI_IOC_MESSAGE(1):
        return spi_transfer(fd, argument);
    case GPIO_V2_GET_LINE_IOCTL:
        return request_lines(fd, argument);
    }
    size_t size = _IOC_SIZE(request);
    return ask(fd, request, argument, size, argument, _IOC_DIR(request) & _IOC_READ ? size : 0);
}

ssize_t read(int fd, void *data, size_t size) {
    return is_device(fd) ? ask(fd, READ_REQUEST, &size, sizeof size, data, size) : LIBC(read)(fd, data, size);
}

ssize_t write(int fd, const void *data, size_t size) {
    return is_device(fd) ? ask(fd, WRITE_REQUEST, data, size, NULL, 0) : LIBC(write)(fd, data, size);
}
