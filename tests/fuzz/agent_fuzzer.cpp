#include "core/hosts/fleet/relay.h"
#include "core/hosts/protocol/http_request.h"
#include "core/hosts/protocol/report.h"
#include "tests/fuzz/surroundings.h"

#include <QBuffer>

using namespace cyano;
using namespace cyano::agents;
using test::require;

namespace {

QByteArrayList cutUp(const QByteArray &bytes, qsizetype size)
{
    QByteArrayList chunks;
    for (qsizetype at = 0; at < bytes.size(); at += size)
        chunks.append(bytes.mid(at, size));
    return chunks;
}

/// With how many bytes it took.
auto headOf(QByteArray bytes)
{
    QBuffer client(&bytes);
    client.open(QIODevice::ReadOnly);
    auto head = readHead(client);
    return std::pair(std::move(head), client.pos());
}

void checkHttp(const QByteArray &bytes)
{
    const auto [head, taken] = headOf(bytes);
    require(taken <= longestHead, "a head is within its limit");
    if (!head)
        return require(head.error().status / 100 == 4, "a refusal blames the client");
    if (!*head)
        return require(taken == 0 && bytes.size() < longestHead, "only a short, unfinished head is awaited");

    const HttpRequest &request = **head;
    const auto unfinished = headOf(bytes.left(taken - 1)).first;
    require(unfinished && !*unfinished, "a head is not judged before its end");
    for (const QByteArray &line : bytes.left(taken).trimmed().toLower().split('\n').mid(1)) {
        if (line.startsWith("content-length:"))
            require(line.mid(15).trimmed().toLongLong() == request.length, "a request has one length");
    }
    QByteArray again = request.method + ' ' + request.path + " HTTP/1.1\r\n";
    for (const auto &[name, value] : request.headers.asKeyValueRange())
        again += name + ':' + value + "\r\n";
    const auto reread = headOf(again + "\r\n").first;
    require(again.size() + 2 > longestHead || (reread && *reread == request), "a head reads back the same");
}

void checkReport(const QByteArray &bytes)
{
    const Result<Report> report = Report::parse(bytes);
    if (!report)
        return;
    require(bytes.endsWith(report->output), "a report ends in its output");
    // A call's name becomes part of a file's name in the reply.
    for (const QString &call : report->calls.keys()) {
        const auto isPlain = [](QChar c) { return c.unicode() < 128 && (c.isLetterOrNumber() || c == u'_'); };
        require(!call.isEmpty() && std::ranges::all_of(call, isPlain), "a call has a plain name");
    }
}

QByteArrayList marksIn(const QByteArrayList &chunks)
{
    MarkFinder finder("job");
    QByteArrayList seen(1);
    for (const QByteArray &chunk : chunks) {
        for (const MarkFinder::Piece &piece : finder.split(chunk)) {
            seen.last() += piece.text;
            if (!piece.mark.isEmpty())
                seen << piece.mark << piece.argument << QByteArray();
        }
    }
    return seen;
}

/// A host whose one command prints these chunks and ends.
class Recital : public transport::RemoteShell, public transport::RemoteCommand
{
public:
    explicit Recital(QByteArrayList chunks) : m_chunks(std::move(chunks)) {}

    transport::Remote<std::unique_ptr<RemoteCommand>> start(QString) override
    {
        co_return std::unique_ptr<RemoteCommand>(std::make_unique<Recital>(m_chunks));
    }
    bool isOpen() const override { return true; }
    transport::HostKeys hostKeys() const override { return {}; }

    void write(const QByteArray &) override {}
    void closeInput() override {}
    transport::Remote<transport::RemoteOutput> read() override
    {
        transport::RemoteOutput more;
        if (m_chunks.isEmpty())
            more.status = 0;
        else
            more.output = m_chunks.takeFirst();
        co_return more;
    }

private:
    QByteArrayList m_chunks;
};

Reaching<> converse(std::shared_ptr<Recital> host, QByteArrayList &heard)
{
    const Placement placement{.name = "fuzz"};
    const Message question{.verb = "attach", .subject = "job"};
    const std::unique_ptr<Channel> relay = co_await openRelay(host, placement, QByteArray(), std::nullopt);
    for (;;) {
        const Message answer = co_await relay->ask(question);
        heard << answer.verb << answer.subject << QByteArray::number(answer.turn) << answer.body;
    }
}

QByteArrayList relayed(const QByteArrayList &chunks)
{
    QByteArrayList heard;
    const Result<void, LinkError> ending = runToEnd(converse(std::make_shared<Recital>(chunks), heard));
    require(!ending && !ending.error().message.isEmpty(), "the end of a relay is explained");
    return heard << ending.error().message.toUtf8();
}

} // namespace

/// The input is read as each thing that a host sends: a request, a report, a job's output and a relay's.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    test::startApplication();
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    const QByteArrayList chunks = cutUp(bytes, 1 + bytes.size() / 64 + bytes.size() % 7);
    checkHttp(bytes);
    checkReport(bytes);
    require(marksIn({bytes}) == marksIn(chunks), "marks do not depend on where the output is cut");
    require(relayed({bytes}) == relayed(chunks), "responses do not depend on where the output is cut");
    return 0;
}
