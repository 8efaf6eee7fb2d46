#include "core/blueprint/edit/assistance.h"
#include "core/blueprint/edit/clipboard.h"
#include "core/blueprint/edit/components.h"
#include "core/blueprint/edit/existing.h"
#include "core/blueprint/edit/groups.h"
#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/edit/renaming.h"
#include "tests/core/blueprint/edit/sample.h"
#include "tests/support/testing.h"

using namespace cyano;

class DialectEditsTest : public QObject
{
    Q_OBJECT

    const QString m_text =
        "tosca_definitions_version: dell_1_1\n"
        "imports: [dell/types/types.yaml]\n"
        "input_groups:\n"
        "  net: {inputs: [tls, port]}\n"
        "inputs:\n"
        "  tls: {type: boolean, default: true}\n"
        "  port: {default: 443, only_with: tls, allow_update: false, display: {group: net}}\n"
        "  note: {exclusive_with: {tls: [true]}, required: false}\n"
        "node_templates:\n"
        "  rack: {type: dell.nodes.Tier}\n"
        "  web: {type: dell.nodes.WebServer, properties: {port: {get_input: port}}}\n";
    const dsl::BlueprintPtr m_blueprint = test::compileText(m_text);

    /// The edited text if it compiles with nothing to report, or else what is wrong.
    static QString after(const dsl::BlueprintPtr &blueprint, const edit::EditResult &edits)
    {
        if (!edits)
            return edits.error();
        const QString text = *applyEdits(blueprint->document().file()->text(), edits->main);
        const Diagnostics found = test::compileText(text)->diagnostics;
        return found.isEmpty() ? text : found.first().message();
    }

    static QString after(const dsl::BlueprintPtr &blueprint, const Result<edit::Addition> &addition)
    {
        return addition ? after(blueprint, addition->edits) : addition.error();
    }

    /// The first offer where `|` stands in a replaced piece of the text.
    QString completed(const QString &old, const QString &replacement) const
    {
        QString text = QString(m_text).replace(old, replacement);
        const int offset = int(text.indexOf(u'|'));
        const SourceFilePtr file =
            SourceFile::fromText(m_blueprint->document().file()->path(), text.remove(u'|'));
        const edit::Place place = edit::placeAt(*file, offset);
        return edit::matching(edit::termsAt(*m_blueprint, *file, place), place.word).value(0).name;
    }

private slots:
    void gesturesWriteTheFilesOwnNames()
    {
        const auto writes = [&](const auto &edits, const QString &wanted) {
            const QString text = after(m_blueprint, edits);
            QVERIFY2(text.contains(wanted) && !text.contains(u"cloudify"), qPrintable(text));
        };
        writes(edit::moveNodes(*m_blueprint, {"web"}, "rack"), "dell.relationships.contained_in");
        writes(edit::addGroup(*m_blueprint, {"web"}, true), "dell.policies.scaling");
        writes(edit::addComponent(*m_blueprint, {.id = "child"}, "rack"), "dell.nodes.ServiceComponent");
        writes(edit::addNode(*m_blueprint, {.type = "dell.nodes.Root", .wiredTo = "web"}),
               "dell.relationships.");
        edit::Holdings holdings;
        holdings.import = "plugin:cloudify-openstack-plugin";
        holdings.resources = {{"cloudify.nodes.openstack.Network", "id-1"}};
        writes(edit::addExisting(*m_blueprint, holdings, holdings.resources[0].key()),
               "plugin:openstack-plugin");

        const dsl::BlueprintPtr bare = test::compileText("tosca_definitions_version: nativeedge_1_0\n");
        QVERIFY(after(bare, edit::addNode(*bare, {.type = "nativeedge.nodes.Root"}))
                    .contains(u"nativeedge/types/types.yaml"));
    }

    void renamingReachesGroupsAndConditions()
    {
        QCOMPARE(after(m_blueprint, edit::renameDefinition(*m_blueprint, {"inputs", "tls"}, "secure")),
                 QString(m_text).replace("tls", "secure"));
        QCOMPARE(after(m_blueprint, edit::renameDefinition(*m_blueprint, {"input_groups", "net"}, "links")),
                 QString(m_text).replace("net", "links"));
    }

    void pastingBringsAnInputAsTheOtherBlueprintCanSayIt()
    {
        const QString clipping = edit::copyNodes(*m_blueprint, {"web"});
        const dsl::BlueprintPtr dell = test::compileText("tosca_definitions_version: dell_1_0\n");
        const QString inDell = after(dell, edit::pasteNodes(*dell, clipping));
        QVERIFY2(inDell.contains(u"only_with: tls") && inDell.contains(u"tls:"), qPrintable(inDell));

        const dsl::BlueprintPtr cloudify = test::compileText("tosca_definitions_version: cloudify_dsl_1_4\n");
        const QString inCloudify = after(cloudify, edit::pasteNodes(*cloudify, clipping));
        QVERIFY2(inCloudify.contains(u"cloudify.nodes.WebServer") && !inCloudify.contains(u"tls"),
                 qPrintable(inCloudify));
    }

    void completionOffersTheFilesOwnWords()
    {
        QCOMPARE(completed("dell.nodes.Tier", "Comput|"), "dell.nodes.Compute");
        QCOMPARE(completed("[dell/types/types.yaml]", "\n  - ty|"), "dell/types/types.yaml");
        QCOMPARE(completed("[dell/types/types.yaml]", "\n  - edg|"), "plugin:edge-plugin");
        QCOMPARE(completed("dell_1_1", "del|"), "dell_1_1");
        QCOMPARE(completed("  note: {", "  more:\n    only|\n  note: {"), "only_with");
        QCOMPARE(completed("only_with: tls", "only_with: t|"), "tls");
        QCOMPARE(completed("group: net", "group: n|"), "net");
        QCOMPARE(completed("[tls, port]", "[tls, no|]"), "note");
        QCOMPARE(completed("{get_input: port}", "{get_inv|}"), "get_inventory");
    }
};

CYANO_TEST(DialectEditsTest)
#include "dialect_edits_test.moc"
