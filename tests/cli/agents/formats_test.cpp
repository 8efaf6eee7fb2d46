#include "core/base/json.h"
#include "core/hosts/fleet/user_data.h"
#include "core/hosts/protocol/http_request.h"
#include "core/hosts/protocol/report.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QProcess>

namespace cyano::test {

using namespace agents;

class FormatsTest : public QObject
{
    Q_OBJECT

    /// As cloud-init walks it: the type and the text of each part.
    static Value partsOf(const QByteArray &userData)
    {
        QProcess python;
        python.start(qEnvironmentVariable("CYANO_PYTHON", "python3"), {"-c", R"py(import email, json, sys
parts = email.message_from_bytes(sys.stdin.buffer.read()).walk()
print(json.dumps([[p.get_content_type(), p.get_payload(decode=True).decode()] for p in parts if not p.is_multipart()])))py"});
        python.write(userData);
        python.closeWriteChannel();
        python.waitForFinished(120'000);
        return *fromJson(python.readAllStandardOutput());
    }

private slots:
    void userDataKeepsEveryPart()
    {
        const QByteArray agent = "#!/bin/sh\ninstall\n";
        QCOMPARE(mergeUserData(" \n", agent), agent);
        const QByteArray merged = mergeUserData("\xEF\xBB\xBF#cloud-config\nruncmd: [echo é]", agent);
        QCOMPARE(partsOf(merged), yamlValue(R"([[text/cloud-config, "#cloud-config\nruncmd: [echo é]"],
                                                [text/x-shellscript, "#!/bin/sh\ninstall\n"]])"));
        QCOMPARE(partsOf(mergeUserData(merged, "#!/bin/sh\r\nmore\r\n")),
                 Value(partsOf(merged).list()
                       + yamlValue(R"([[text/x-shellscript, "#!/bin/sh\nmore\n"]])").list()));
    }

    void marksAreFoundWhereverTheOutputIsCut()
    {
        const QByteArray output =
            QByteArray("a~b~job call 12\nc~other exit 1\n~job exit 3\n").replace('~', '\0');
        for (qsizetype cut = 0; cut <= output.size(); ++cut) {
            MarkFinder finder("job");
            QByteArray seen;
            for (const QByteArray &chunk : {output.left(cut), output.mid(cut)}) {
                for (const MarkFinder::Piece &piece : finder.split(chunk))
                    seen += piece.text
                            + (piece.mark.isEmpty() ? QByteArray()
                                                    : QByteArray('<' + piece.mark + piece.argument + '>'));
            }
            QCOMPARE(seen.replace('\0', '~'), "a~b<call12>c~other exit 1\n<exit3>");
        }
    }

    void textThatOnlyBeginsAsAMarkIsKept()
    {
        for (const QByteArray &start : QByteArrayList{"~job x", "~job " + QByteArray(200, 'x') + '\n'}) {
            const QByteArray text = QByteArray(start).replace('~', '\0');
            const QList<MarkFinder::Piece> pieces = MarkFinder("job").split(text + '\0' + "job exit 3\n");
            QCOMPARE(pieces.first().text, text);
            QCOMPARE(pieces.first().mark, "exit");
        }
    }

    void ambiguousRequestIsRefused()
    {
        const auto statusOf = [](const QByteArray &headers) {
            QBuffer client;
            client.setData("POST /v1/enrol HTTP/1.1\r\n" + headers + "\r\n\r\n");
            client.open(QIODevice::ReadOnly);
            const auto head = readHead(client);
            return head ? 200 : head.error().status;
        };
        QCOMPARE(statusOf("Content-Length: 1"), 200);
        QCOMPARE(statusOf("Content-Length: 1\r\ncontent-length: 2"), 400);
        QCOMPARE(statusOf("no name"), 400);
    }

    void brokenReportIsRefused()
    {
        const auto parse = [](QByteArray text) { return Report::parse(text.replace('~', '\0')); };
        QCOMPARE(parse("/home~1~7~2~node~~rest")->calls.value("7"), QStringList({"node", ""}));
        for (const char *broken : {"", "/home~", "/home~1~7~2000000000~node~", "/home~1~../x~0~"})
            QVERIFY2(!parse(broken), broken);
    }
};

CYANO_TEST(FormatsTest)

} // namespace cyano::test

#include "formats_test.moc"
