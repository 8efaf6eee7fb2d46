#include "core/system/transport/ssh_channel.h"

namespace cyano::transport {
namespace {

/// Beyond this the host is made to wait for the reader.
constexpr qsizetype unreadLimit = 1 << 20;

bool failed(ssize_t code)
{
    return code < 0 && code != LIBSSH2_ERROR_EAGAIN;
}

} // namespace

int SshChannel::advance()
{
    int code = 0;
    if (step == Step::Opening)
        code = open();
    if (step == Step::Starting) {
        code = start();
        if (code != LIBSSH2_ERROR_EAGAIN)
            step = code == 0 ? Step::Running : Step::Closing;
    }
    if (step == Step::Running && isAbandoned())
        step = Step::Closing;
    if (step == Step::Running)
        code = exchange();
    if (step == Step::Closing && !failed(code) && libssh2_channel_free(m_channel) != LIBSSH2_ERROR_EAGAIN)
        step = Step::Closed;
    return failed(code) ? code : 0;
}

int SshChannel::open()
{
    m_channel = port ? libssh2_channel_direct_tcpip_ex(m_session, command.constData(), port, "127.0.0.1", 22)
                     : libssh2_channel_open_ex(m_session, "session", 7, LIBSSH2_CHANNEL_WINDOW_DEFAULT,
                                               LIBSSH2_CHANNEL_PACKET_DEFAULT, nullptr, 0);
    if (m_channel) {
        step = port || isAbandoned() ? Step::Running : Step::Starting;
        return 0;
    }
    const int code = libssh2_session_last_errno(m_session);
    if (code != LIBSSH2_ERROR_EAGAIN)
        step = Step::Closed;
    return code;
}

int SshChannel::start()
{
    if (!term.isEmpty() && !m_size.isValid()) {
        const int code =
            libssh2_channel_request_pty_ex(m_channel, term.constData(), uint(term.size()), nullptr, 0,
                                           wantedSize.width(), wantedSize.height(), 0, 0);
        if (code != 0)
            return code;
        m_size = wantedSize.expandedTo({0, 0});
    }
    if (!term.isEmpty() && command.isEmpty())
        return libssh2_channel_process_startup(m_channel, "shell", 5, nullptr, 0);
    return libssh2_channel_process_startup(m_channel, "exec", 4, command.constData(), uint(command.size()));
}

int SshChannel::send()
{
    if (!term.isEmpty() && wantedSize.isValid() && wantedSize != m_size) {
        m_size = wantedSize;
        libssh2_channel_request_pty_size_ex(m_channel, m_size.width(), m_size.height(), 0, 0);
    }
    while (!input.isEmpty()) {
        const ssize_t sent = libssh2_channel_write_ex(m_channel, 0, input.constData(), input.size());
        if (sent <= 0)
            return int(sent);
        input.remove(0, sent);
    }
    if (!isInputComplete || m_hasSentEnd)
        return 0;
    const int code = libssh2_channel_send_eof(m_channel);
    m_hasSentEnd = code == 0;
    return code;
}

int SshChannel::receive(int stream, QByteArray &buffer)
{
    char chunk[1 << 16];
    while (buffer.size() < unreadLimit) {
        const ssize_t size = libssh2_channel_read_ex(m_channel, stream, chunk, sizeof chunk);
        if (size <= 0)
            return int(size);
        buffer.append(chunk, size);
    }
    return 0;
}

int SshChannel::exchange()
{
    int code = receive(0, unread.output);
    if (!failed(code))
        code = receive(SSH_EXTENDED_DATA_STDERR, unread.errors);
    if (!failed(code))
        code = send();
    if (failed(code) || libssh2_channel_eof(m_channel) != 1)
        return code;
    // The exit status may follow the end of the output. A tunnel has none to wait for.
    code = port ? 0 : libssh2_channel_wait_closed(m_channel);
    if (code == 0) {
        unread.status = exitStatus();
        step = Step::Closing;
    }
    return code;
}

int SshChannel::exitStatus() const
{
    char *name = nullptr;
    libssh2_channel_get_exit_signal(m_channel, &name, nullptr, nullptr, nullptr, nullptr, nullptr);
    if (!name)
        return libssh2_channel_get_exit_status(m_channel);
    // The names of RFC 4254, with the numbers that a shell on Linux would report.
    static const QMap<QByteArray, int> numbers{
        {"ABRT", 6},  {"ALRM", 14}, {"FPE", 8},   {"HUP", 1},   {"ILL", 4},   {"INT", 2},  {"KILL", 9},
        {"PIPE", 13}, {"QUIT", 3},  {"SEGV", 11}, {"TERM", 15}, {"USR1", 10}, {"USR2", 12}};
    const int number = numbers.value(name, 127);
    free(name);
    return 128 + number;
}

} // namespace cyano::transport
