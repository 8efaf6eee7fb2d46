#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/blueprint/library/copies.h"
#include "core/blueprint/library/import_chain.h"
#include "core/blueprint/library/plugin_library.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::library;
using namespace cyano::test;

namespace {

const QString bare = "plugin:cloudify-openstack-plugin";
const QString newNetwork = "{type: cloudify.nodes.openstack.Network, properties: {client_config: {}}}";
const QString oldNetwork = "{type: cloudify.openstack.nodes.Network}";

QString importing(const QString &address, const QString &node)
{
    return "tosca_definitions_version: cloudify_dsl_1_3\nimports:\n  - cloudify/types/types.yaml\n  - "
           + address + "\nnode_templates:\n  a: " + node + u'\n';
}

dsl::BlueprintPtr compileText(const QString &text)
{
    ImportChain imports({.offline = true});
    return dsl::compile(SourceFile::fromText("/nowhere/blueprint.yaml", text), imports);
}

QStringList codesOf(const QString &text)
{
    QStringList codes;
    const dsl::BlueprintPtr blueprint = compileText(text);
    for (const Diagnostic &diagnostic : blueprint->diagnostics)
        codes.append(diagnostic.code);
    return codes;
}

} // namespace

class PluginChoiceTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QByteArray m_home;

    Result<AddedPlugin> add(const QByteArray &package, const QByteArray &version,
                            const QByteArray &type) const
    {
        return addPlugin({writeFile(
            m_folder->filePath(QString::fromUtf8(package) + "/plugin.yaml"),
            "plugins: {" + package + ": {executor: central_deployment_agent, package_name: cloudify-"
                + package + "-plugin, package_version: " + version + "}}\nnode_types: {" + type
                + ": {derived_from: cloudify.nodes.Root}}\n")});
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_home = qgetenv("CYANO_HOME");
        qputenv("CYANO_HOME", m_folder->filePath("home").toUtf8());
    }

    void cleanup() { qputenv("CYANO_HOME", m_home); }

    void anAddedPluginThatDoesNotSuitIsPassedOver_data()
    {
        QTest::addColumn<QByteArray>("version");
        QTest::addColumn<QString>("address");
        QTest::newRow("older") << QByteArray("2.14.7") << bare;
        QTest::newRow("newer") << QByteArray("4.0.0") << bare;
        QTest::newRow("in a range") << QByteArray("3.0.1") << bare + "?version=>=3.0";
        QTest::newRow("by address")
            << QByteArray("3.0.1")
            << "https://raw.githubusercontent.com/cloudify-cosmo/cloudify-openstack-plugin/master/plugin.yaml";
    }

    void anAddedPluginThatDoesNotSuitIsPassedOver()
    {
        QFETCH(const QByteArray, version);
        QFETCH(const QString, address);
        QVERIFY(add("openstack", version, "cloudify.openstack.nodes.Network"));
        QCOMPARE(codesOf(importing(address, newNetwork)), QStringList("built-in-plugin-used"));
        QCOMPARE(codesOf(importing(address, oldNetwork)), QStringList());
        // A slip of the user's own does not bring the other plugin's errors back.
        QCOMPARE(codesOf(importing(
                     address,
                     "{type: cloudify.nodes.openstack.Network, properties: {client_config: {}, size: 1}}")),
                 QStringList({"built-in-plugin-used", "unknown-property"}));
    }

    void aPinnedReleaseIsNeverPassedOver()
    {
        QVERIFY(add("openstack", "3.0.1", "cloudify.nodes.openstack.Server"));
        QCOMPARE(codesOf(importing(bare + "?version=3.0.1", newNetwork)), QStringList("unknown-type"));
    }

    void eachPluginIsChosenByItself()
    {
        QVERIFY(add("openstack", "2.14.7", "cloudify.openstack.nodes.Network"));
        QVERIFY(add("fabric", "2.0.1", "Extra"));
        QCOMPARE(codesOf(importing(bare + "\n  - plugin:cloudify-fabric-plugin",
                                   newNetwork + "\n  b: {type: Extra}")),
                 QStringList("built-in-plugin-used"));
    }

    void anOldOpenStackImportLeadsToCompat_data()
    {
        QTest::addColumn<QString>("address");
        const QString github = "cloudify-cosmo/cloudify-openstack-plugin/";
        for (const QString &address :
             QStringList{"http://www.getcloudify.org/spec/openstack-plugin/2.4.1/plugin.yaml",
                         "http://www.getcloudify.org/spec/openstack-plugin/1.2m4/plugin.yaml",
                         "https://raw.githubusercontent.com/" + github + "2.14.7/plugin.yaml",
                         "https://github.com/" + github + "blob/1.5/plugin.yaml", bare + "?version=2.14.7",
                         "'" + bare + "?version=>=2,<3'", "os--" + bare + "?version===1.*"})
            QTest::newRow(qPrintable(address)) << address;
    }

    void anOldOpenStackImportLeadsToCompat()
    {
        QFETCH(const QString, address);
        const QString text = importing(address, oldNetwork);
        const Diagnostics found = compileText(text)->diagnostics;
        QCOMPARE(found.size(), 1);
        QVERIFY(found.first().message().contains(u"compat.yaml"));
        const QuickFix fix = found.first().fixes.value(0);
        QVERIFY(!fix.safe);
        QCOMPARE(codesOf(*applyEdits(text, fix.edits)), QStringList());
    }

    void soDoesOneThatCanBeRead()
    {
        QVERIFY(add("openstack", "2.14.7", "cloudify.openstack.nodes.Server"));
        const QString text = importing(bare + "?version=2.14.7", "{type: cloudify.openstack.nodes.Server}");
        QCOMPARE(codesOf(text), QStringList("old-openstack-plugin"));
        const dsl::BlueprintPtr fixed =
            compileText(*applyEdits(text, compileText(text)->diagnostics.first().fixes.value(0).edits));
        QVERIFY(fixed->isValid());
        QVERIFY(fixed->nodes.at(0).derivesFrom("cloudify.nodes.openstack.Server"));
    }

    void keptCopiesAreKnownWithTheirOriginals()
    {
        const QString part = writeFile(m_folder->filePath("net/parts/a.yaml"), "inputs: {}\n");
        const QString main = writeFile(m_folder->filePath("net/blueprint.yaml"),
                                       "tosca_definitions_version: cloudify_dsl_1_3\n");
        const QString copy = addBlueprint({main})->path;
        const QString link = m_folder->filePath("link");
        QVERIFY(QFile::link(QFileInfo(copy).path(), link));
        QCOMPARE(keptCopyAt(copy)->original, main);
        QCOMPARE(keptCopyAt(link + "/parts/a.yaml")->original, part);
        QVERIFY(!checkNotKeptCopy(link + "/new/script.sh"));
        QCOMPARE(keptCopyAt(add("dns", "1.0", "T")->plugin.folder + "/plugin.yaml")->original,
                 m_folder->filePath("dns/plugin.yaml"));
        QVERIFY(keptCopyAt(":/definitions/cloudify/types.yaml"));
        QVERIFY(keptCopyAt(m_folder->filePath("home/cache/imports/0/files/a.yaml")));
        QVERIFY(!keptCopyAt(main));
        QVERIFY(QFile::remove(main));
        QCOMPARE(keptCopyAt(copy)->original, QString());
    }
};

CYANO_TEST(PluginChoiceTest)
#include "plugin_choice_test.moc"
