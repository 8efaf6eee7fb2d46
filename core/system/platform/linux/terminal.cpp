#include "core/system/platform/terminal.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace cyano::platform {

bool isTerminal(FILE *stream)
{
    return ::isatty(::fileno(stream)) != 0;
}

QByteArray withoutEcho(const std::function<QByteArray()> &read)
{
    termios usual = {};
    ::tcgetattr(STDIN_FILENO, &usual);
    termios quiet = usual;
    quiet.c_lflag &= ~tcflag_t(ECHO);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
    QByteArray typed = read();
    ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return typed;
}

std::shared_ptr<void> holdTerminalRaw()
{
    termios usual = {};
    ::tcgetattr(STDIN_FILENO, &usual);
    termios raw = usual;
    ::cfmakeraw(&raw);
    ::tcsetattr(STDIN_FILENO, TCSADRAIN, &raw);
    return {nullptr, [usual](void *) { ::tcsetattr(STDIN_FILENO, TCSADRAIN, &usual); }};
}

QSize terminalSize()
{
    winsize size = {};
    ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return {size.ws_col, size.ws_row};
}

QByteArray readAvailableInput()
{
    QByteArray bytes(65536, Qt::Uninitialized);
    bytes.resize(std::max<ssize_t>(0, ::read(STDIN_FILENO, bytes.data(), size_t(bytes.size()))));
    return bytes;
}

void reserveStandardStreams()
{
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0)
            ::open("/dev/null", O_RDONLY);
    }
}

} // namespace cyano::platform
