#include "core/hosts/fleet/link.h"

#include "core/base/tr.h"

#include <QElapsedTimer>
#include <QLocalSocket>

namespace cyano::agents {

namespace {

using namespace std::chrono_literals;

class ListenerChannel : public Channel
{
public:
    explicit ListenerChannel(qint64 agent) : m_agent(agent)
    {
        m_news.wakeOn(&m_socket, &QLocalSocket::readyRead);
        m_news.wakeOn(&m_socket, &QLocalSocket::disconnected);
    }

    Reaching<> connect(QString programFolder)
    {
        QElapsedTimer waited;
        waited.start();
        for (int tries = 0; !connectToListener(m_socket); ++tries) {
            if (waited.hasExpired(30'000))
                co_return fail(
                    Tr::tr("The listener for agents does not start. 'cyano serve-agents' says why."));
            if (tries % 100 == 0)
                co_await startListener(programFolder);
            co_await delay(20ms);
        }
        co_return {};
    }

    Reaching<Message> ask(Message message) override
    {
        message.agent = m_agent;
        writeMessage(m_socket, message);
        for (;;) {
            if (const std::optional<Message> answer = readMessage(m_socket)) {
                if (answer->verb == "failed")
                    co_return fail(QString::fromUtf8(answer->body));
                co_return *answer;
            }
            if (m_socket.state() != QLocalSocket::ConnectedState)
                co_return fail(Tr::tr("The listener for agents has stopped."));
            co_await m_news.next();
        }
    }

private:
    qint64 m_agent;
    Wakeup m_news;
    QLocalSocket m_socket;
};

class ListenerLink : public Link
{
public:
    ListenerLink(qint64 agent, QString address, QString programFolder)
        : m_agent(agent), m_address(std::move(address)), m_programFolder(std::move(programFolder))
    {
    }

    Reaching<std::unique_ptr<Channel>> open() override
    {
        auto channel = std::make_unique<ListenerChannel>(m_agent);
        co_await channel->connect(m_programFolder);
        const Message listen{.verb = "listen", .subject = m_address.toUtf8()};
        co_await channel->ask(listen);
        co_return std::unique_ptr<Channel>(std::move(channel));
    }

private:
    qint64 m_agent;
    QString m_address;
    QString m_programFolder;
};

Reaching<QString> give(Link &link, QByteArray line)
{
    const Message message{.verb = "order", .subject = std::move(line)};
    // A channel that was kept may have died unnoticed, so a failure earns one fresh try.
    for (int tries = 0;; ++tries) {
        std::unique_ptr<Channel> channel = co_await link.open();
        const Result<Message, LinkError> answer = co_await attempt(channel->ask(message));
        if (answer) {
            link.keep(std::move(channel));
            co_return QString::fromUtf8(answer->body);
        }
        if (tries > 0 || !answer.error().retry.mayHelp())
            co_return answer.failure();
    }
}

} // namespace

bool isRejected(const transport::RemoteError &error)
{
    using enum transport::RemoteError::Cause;
    return error.cause == WrongUser || error.cause == KeyRejected || error.cause == PasswordRejected;
}

Reaching<QString> Link::order(QByteArray line, std::chrono::milliseconds limit)
{
    return within(give(*this, std::move(line)), limit,
                  Tr::tr("It did not answer within %1 s.").arg(double(limit.count()) / 1000));
}

std::shared_ptr<Link> makeListenerLink(qint64 agent, const QString &address, const QString &programFolder)
{
    return std::make_shared<ListenerLink>(agent, address, programFolder);
}

Reaching<> checkListener(QString address, QString programFolder)
{
    ListenerLink link(0, std::move(address), std::move(programFolder));
    co_await link.open();
    co_return {};
}

} // namespace cyano::agents
