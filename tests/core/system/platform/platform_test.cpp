#include "core/system/platform/file_mode.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace cyano;

class PlatformTest : public QObject
{
    Q_OBJECT

    /// The exit code, then all that it printed.
    static QString cyano(const QString &folder, const QStringList &arguments)
    {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(test::programPath("cyano"), arguments);
        process.waitForFinished(-1);
        return QString::number(process.exitCode()) + u' ' + QString::fromUtf8(process.readAll());
    }

private slots:
    void convertsModes()
    {
        QCOMPARE(platform::permissionsOf(0641),
                 QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ExeOther);
        QCOMPARE(platform::modeOf(QFile::ReadOwner | QFile::ReadUser | QFile::WriteGroup), 0420);
        for (int mode = 0; mode <= 0777; ++mode)
            QCOMPARE(platform::modeOf(platform::permissionsOf(mode)), mode);
    }

    void installsOrSaysWhyNot()
    {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("blueprint.yaml"),
                        "tosca_definitions_version: cloudify_dsl_1_3\n"
                        "imports: [cloudify/types/types.yaml]\n"
                        "node_templates: {a: {type: cloudify.nodes.Root}}\n");
        QVERIFY(cyano(folder.path(), {"validate", "blueprint.yaml"}).startsWith(u"0 "));
        const QString said = cyano(folder.path(), {"install", "blueprint.yaml", "-d", "trial"});
        const QString listed = cyano(folder.path(), {"deployments", "list"});
        const bool runs = CYANO_RUNS_DEPLOYMENTS != 0;
        QVERIFY2(said.startsWith(runs ? u"0 " : u"1 "), qPrintable(said));
        QCOMPARE(said.contains(u"cannot run deployments on this operating system"), !runs);
        QVERIFY2(listed.startsWith(u"0 ") && listed.contains(u"trial") == runs, qPrintable(listed));
    }
};

CYANO_TEST(PlatformTest)
#include "platform_test.moc"
