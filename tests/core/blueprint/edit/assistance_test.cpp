#include "core/blueprint/edit/assistance.h"
#include "tests/core/blueprint/edit/sample.h"
#include "tests/support/testing.h"

using namespace cyano;

class AssistanceTest : public QObject
{
    Q_OBJECT

    dsl::BlueprintPtr m_sample = test::compileText(test::sampleBlueprint());

    /// The sample with one piece replaced by text in which `|` is the cursor.
    std::pair<SourceFilePtr, edit::Place> typed(const QString &old, const QString &replacement) const
    {
        QString text = test::sampleBlueprint();
        text.replace(text.indexOf(old), old.size(), replacement).replace(u'\n', "\r\n");
        const int offset = int(text.indexOf(u'|'));
        const SourceFilePtr file =
            SourceFile::fromText(m_sample->document().file()->path(), text.remove(u'|'));
        return {file, edit::placeAt(*file, offset)};
    }

private slots:
    void completes_data()
    {
        for (const char *column : {"old", "replacement", "first"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char *name, const QString &old, const QString &replacement,
                            const QString &first) { QTest::newRow(name) << old << replacement << first; };
        const QString spare = "type: cloudify.nodes.Compute";
        row("section", "groups:", "node_t|\ngroups:", "node_types");
        row("type", spare, "type: Floating|", "cloudify.nodes.openstack.FloatingIP");
        row("key of a node", spare, spare + "\n    rel|", "relationships");
        row("property", "image: {", "fla|\n      image: {", "flavor");
        row("not one that is there", "image: {", "image|\n      image: {", "");
        row("field of a data type", spare,
            spare + "\n    properties:\n      agent_config:\n        install_m|", "install_method");
        row("choice", "image: {", "use_public_ip: t|\n      image: {", "true");
        row("function", "{ get_input: image }", "{ get_se|", "get_secret");
        row("input", "get_input: image }", "get_input: i|", "image");
        row("node", "[host, ip]", "[sp|", "spare");
        row("runtime property", "[host, ip]", "[host, | ]", "ip");
        row("own property", "[host, flavor]", "[SELF, p|]", "port");
        row("argument on its own line", "value: { get_attribute: [host, ip] }",
            "value:\n      get_property:\n      - host\n      - fla|", "flavor");
        row("target", "target: port", "target: sp|", "spare");
        row("relationship type", "cloudify.relationships.openstack.server_connected_to_port", "|",
            "cloudify.relationships.openstack.server_connected_to_port");
        row("key of a relationship", "target: port", "tar|", "target");
        row("operation", spare,
            spare + "\n    interfaces:\n      cloudify.interfaces.lifecycle:\n        conf|", "configure");
        row("member", "[host]", "[host, w|]", "web");
        row("alias", "*cloud", "*c|", "*cloud");
        row("comment", "# not pinned", "# im|", "");
    }

    void completes()
    {
        QFETCH(QString, old);
        QFETCH(QString, replacement);
        const auto [file, place] = typed(old, replacement);
        const edit::Terms terms = edit::matching(edit::termsAt(*m_sample, *file, place), place.word);
        QTEST(terms.value(0).name, "first");
    }

    void findsDefinitions()
    {
        const auto definition = [&](const QString &marked) {
            const auto [file, place] = typed(QString(marked).remove(u'|'), marked);
            const SourceRange range = edit::termAt(*m_sample, *file, place).value_or(edit::Term()).definition;
            return range.path().section(u'/', -1) + u' ' + range.text().left(40).toString();
        };
        QCOMPARE(definition("openstack.Se|rver"), "plugin.yaml cloudify.nodes.openstack.Server");
        QCOMPARE(definition("im|age: {"), "plugin.yaml image");
        QCOMPARE(definition("get_input: im|age"), "blueprint.yaml image");
        QCOMPARE(definition("\"ho|st\""), "blueprint.yaml host");
        QCOMPARE(definition("*cl|oud"), "blueprint.yaml &cloud");
        QCOMPARE(definition("plugin:clo|udify"), "plugin.yaml ");
        QCOMPARE(definition("no|rth"), " ");
    }
};

CYANO_TEST(AssistanceTest)

#include "assistance_test.moc"
