#include "core/base/language.h"
#include "core/base/tr.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "ui/common/theme/advice.h"
#include "ui/common/theme/names.h"
#include "ui/common/theme/theme.h"
#include "ui/console/run/repairs.h"

#include <QDirIterator>
#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTest>

using namespace cyano;
using namespace cyano::test;

namespace {

/// Words of each message whose advice only a terminal can follow, or that never reaches the window.
const QStringList adviceForTerminals{
    "--task-retries",
    "--upgrade",
    "--plugin-version",
    "--replace",
    "WAGON -y FILE",
    "name an environment that has it with",
    "deployments delete --force",
    "--force' in a terminal",
    "add --force to keep the folder",
    "Uninstall those first, or give 'cyano' the option --force",
    "cyano blueprints upload",
    "cyano serve-agents",
    "cyano backup create",
    "these modules with --node",
    "'ctx --help'",
    "here or with cyano in a terminal",
};

/// Every translatable text of a folder of the source.
QStringList messagesIn(const QString &folder)
{
    static const QString literal = QStringLiteral("\"((?:[^\"\\\\]|\\\\.)*+)\"");
    static const QRegularExpression piece(literal);
    static const QRegularExpression call("\\b(?:tr|qsTr)\\(((?:\\s*" + literal + ")+)");
    QStringList messages;
    for (QDirIterator files(sourcePath(folder), {"*.cpp", "*.h", "*.qml"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString source = QString::fromUtf8(readFile(files.next()));
        for (const QRegularExpressionMatch &found : call.globalMatch(source)) {
            const QString pieces = found.captured(1);
            QString message;
            for (const QRegularExpressionMatch &each : piece.globalMatch(pieces))
                message += each.captured(1);
            messages.append(message.replace("\\n", "\n").replace("\\\"", "\""));
        }
    }
    return messages;
}

bool namesCommandLine(const QString &text)
{
    static const QRegularExpression sign("cyano [a-z]|(?<![A-Za-z0-9_%-])--[a-z]");
    return text.contains(sign);
}

} // namespace

class AdviceTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { useLanguage("en"); }

    void noMessageSendsTheUserToTheTerminal()
    {
        QStringList messages = messagesIn("core") + messagesIn("ui") + messagesIn("qml");
        messages.removeIf(std::not_fn(namesCommandLine));
        QVERIFY(messages.size() > 80);
        messages.removeIf([](const QString &message) {
            return std::ranges::any_of(adviceForTerminals,
                                       [&](const QString &words) { return message.contains(words); });
        });
        QStringList left;
        for (const Language &language : languages()) {
            useLanguage(language.code);
            // A run stores its messages in English.
            for (const QString &message : std::as_const(messages)) {
                for (QString text : {message, Tr::tr(message.toUtf8().constData())}) {
                    text = ui::inWindowWords(text.replace(QRegularExpression("%\\d"), "shop"));
                    if (namesCommandLine(text))
                        left.append(language.code + ": " + text);
                }
            }
        }
        for (const QString &text : std::as_const(left))
            qWarning().noquote() << text;
        QCOMPARE(left.size(), 0);
    }

    void adviceIsReworded_data()
    {
        QTest::addColumn<QString>("core");
        QTest::addColumn<QString>("window");
        QTest::newRow("command") << "Wait for it, or stop it with 'cyano executions cancel 4f2a-77'."
                                 << "Wait for it, or stop it with the Cancel button.";
        QTest::newRow("manager")
            << "Create it there, with 'cyano secrets create key --manager lab --tenant-name t'."
            << "Create it there, with the Secrets panel.";
        QTest::newRow("arguments")
            << "Failed.\n/a/b \\1.yaml is no longer there. If it has moved, name the new place with 'cyano deployments update'."
            << "Failed.\n/a/b \\1.yaml is no longer there. If it has moved, open it at its new place, and use Run > Update Another Deployment.";
        QTest::newRow("install")
            << "Install it with 'cyano plugins install '/my own'', and add '--python PATH' to use a ready environment."
            << "Install Code builds an environment for it, or takes one that is ready.";
        QTest::newRow("list") << "add: --reinstall-list vm_a1 --reinstall-list vm_b2"
                              << QStringLiteral(
                                     "add: the option “Also replace these instances” vm_a1, vm_b2");
        QTest::newRow("terraform") << "release it with: cyano terraform unlock -d shop -n infra_1 'a-1'\nMore"
                                   << "release it with: Release the Lock\nMore";
        QTest::newRow("partly") << "Run 'cyano init'. To lock it, run 'cyano init' with --upgrade."
                                << "Run File > Get Plugins. To lock it, run 'cyano init' with --upgrade.";
        const QString foreign = "git: use --force, or npm --skip-install; db--vm";
        QTest::newRow("another program") << foreign << foreign;
    }

    void adviceIsReworded()
    {
        QFETCH(QString, core);
        QTEST(ui::inWindowWords(core), "window");
    }

    void repairsAreReadFromAMessage()
    {
        const QList<targets::ModuleRepair> expected{{"replace", "shop", "infra_1", "vm.web[\"it's\"]"},
                                                    {"adopt", "shop", "infra_1", {}}};
        QVERIFY(ui::repairsNamedIn(
                    "Run:\n  cyano terraform replace -d shop -n infra_1 'vm.web[\"it'\\''s\"]'\n"
                    "cyano terraform adopt -d shop -n infra_1\ncyano terraform adopt -d shop -n infra_1\n"
                    "cyano terraform run -d shop -n infra_1 'destroy'")
                == expected);
    }

    void aNamespaceGivesWayToTheName()
    {
        const QFontMetricsF metrics(ui::theme::font(ui::Font::Mono));
        const auto within = [&](const QString &text, const QString &room) {
            return ui::theme::elidedName(text, metrics, metrics.horizontalAdvance(room) + 1);
        };
        const QString name = "infrastructure--database_x1";
        QCOMPARE(within(name, name), name);
        QCOMPARE(within(name, u"…ture--database_x1"_qs), u"…ture--database_x1"_qs);
        QCOMPARE(within(name, u"…database_x1"_qs), u"…database_x1"_qs);
        QCOMPARE(within("outer--inner--web on outer--inner--vm", u"…web on …vm"_qs), u"…web on …vm"_qs);
    }
};

CYANO_TEST(AdviceTest)
#include "advice_test.moc"
