#include "core/base/json.h"
#include "core/blueprint/lsp/server.h"
#include "tests/fuzz/surroundings.h"

#include <QRegularExpression>

using namespace cyano;

namespace {

QByteArrayList framesOf(const QByteArray &stream, qsizetype pieceSize)
{
    lsp::FrameReader reader;
    QByteArrayList frames;
    for (qsizetype at = 0; at < stream.size(); at += pieceSize) {
        for (const lsp::Frame &frame : reader.read(stream.mid(at, pieceSize)))
            frames.append(frame ? *frame : frame.error().toUtf8());
    }
    return frames;
}

/// So that a message names no file outside the scratch folder.
Value confined(const Value &value)
{
    ValueList items;
    for (const Value &item : value.list())
        items.append(confined(item));
    ValueMap entries;
    for (const Entry &entry : value.map()) {
        const QString name = QString(entry.value.string()).remove(QRegularExpression("[^a-z.]"));
        entries.insert({entry.name, entry.name == u"uri"
                                        ? Value(QString("file://" + test::scratchFolder() + "/work/f" + name))
                                        : confined(entry.value)});
    }
    return value.isList() ? Value(items) : value.isMap() ? Value(entries) : value;
}

} // namespace

/// The input is read as a stream, and then as messages between lines `%%`. A part that is not JSON is also
/// opened as a file, and asked about at several positions.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    test::startApplication();
    qputenv("CYANO_HOME", QString(test::scratchFolder() + "/home").toUtf8());
    // The search for importers stops at a repository's root.
    QDir().mkpath(test::scratchFolder() + "/work/.git");
    const QByteArray input(reinterpret_cast<const char *>(data), qsizetype(size));
    test::require(framesOf(input, 1) == framesOf(input, 1000), "nothing depends on where the stream is cut");

    int replies = 0;
    const auto count = [&](const QByteArray &body) {
        const Result<Value> message = fromJson(body);
        test::require(message && message->isMap(), "a message is a JSON object");
        replies += message->contains("method") ? 0 : 1;
    };
    lsp::Server server({.send = count, .imports = {.offline = true}, .programFolder = test::scratchFolder()});
    const auto request = [&](const QString &method, const Value &parameters) {
        replies = 0;
        server.receive(toJson(ValueMap{{"id", 1}, {"method", method}, {"params", parameters}}));
        test::require(replies == 1, "a request gets one reply");
    };
    request("initialize", {});

    int number = 0;
    for (const QString &part : QString::fromUtf8(input).split("\n%%\n")) {
        if (const Result<Value> message = fromJson(part.toUtf8())) {
            server.receive(toJson(confined(*message)));
            continue;
        }
        server.receive(part.toUtf8());
        const Value document =
            confined(ValueMap{{"uri", QString(QString(++number, u'x') + ".yaml")}, {"text", part}});
        server.receive(toJson(ValueMap{{"method", "textDocument/didOpen"},
                                       {"params", Value().with("textDocument", document)}}));
        const SourceFilePtr file = SourceFile::fromText({}, part);
        for (const uint seed : {1U, 2U, 3U}) {
            const Position at = file->positionAt(int(qHash(part, seed) % size_t(part.size() + 1)));
            const Value position = ValueMap{{"line", at.line - 1}, {"character", at.column - 1}};
            const Value parameters = ValueMap{{"textDocument", document},
                                              {"position", position},
                                              {"range", ValueMap{{"start", position}, {"end", position}}},
                                              {"newName", "renamed"}};
            for (const QString &verb :
                 QString("codeAction completion definition documentSymbol hover references rename")
                     .split(u' '))
                request("textDocument/" + verb, parameters);
        }
    }
    server.settle();
    request("shutdown", {});
    return 0;
}
