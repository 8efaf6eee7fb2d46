#include "tests/e2e/session/session.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/canvas/type_catalog.h"
#include "ui/designer/inspector/inspector.h"
#include "ui/designer/palette/palette.h"

#include <QListView>

using namespace cyano;
using namespace cyano::test;

/// The palette and the inspector, with types that are named and shaped as the official plugins' are.
class OfficialTypesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    std::unique_ptr<Session> m_session;

    bool shows(const QString &field) const
    {
        const auto *widget = m_session->window()->findChild<ui::Inspector *>()->findChild<QWidget *>(field);
        return widget && widget->isVisible();
    }

    QStringList paletteRows() const
    {
        const QAbstractItemModel *model = m_session->views().palette->findChild<QListView *>()->model();
        QStringList rows;
        for (int row = 0; row < model->rowCount(); ++row)
            rows.append(model->index(row, 0).data().toString());
        return rows;
    }

private slots:
    void init()
    {
        m_user = std::make_unique<FreshUser>();
        const QByteArray text =
            "tosca_definitions_version: cloudify_dsl_1_4\n"
            "imports: [cloudify/types/types.yaml]\n"
            "node_types:\n"
            "  cloudify.nodes.gcp.Topic:\n"
            "    derived_from: cloudify.nodes.Root\n"
            "    properties: {gcp_config: {default: {}}, client_config: {default: {}}}\n"
            "  cloudify.gcp.nodes.Topic: {derived_from: cloudify.nodes.gcp.Topic}\n"
            "  cloudify.nodes.ansible.Playbook:\n"
            "    derived_from: cloudify.nodes.Root\n"
            "    properties: {a: &s {default: ''}, b: *s, c: *s, d: *s, e: *s, f: *s, playbook_path: *s}\n"
            "  cloudify.nodes.kubernetes.resources.Pod:\n"
            "    derived_from: cloudify.nodes.Root\n"
            "    properties: {allow_node_redefinition: {default: false}, definition: {type: Definition}}\n"
            "data_types:\n"
            "  Definition: {properties: {kind: {type: string, required: false}}}\n"
            "node_templates:\n"
            "  pod: {type: cloudify.nodes.kubernetes.resources.Pod}\n"
            "  news: {type: cloudify.gcp.nodes.Topic}\n"
            "  play: {type: cloudify.nodes.ansible.Playbook}\n";
        m_session =
            std::make_unique<Session>(QStringList{writeFile(m_user->path("work/blueprint.yaml"), text)});
        QVERIFY(m_session->settle());
    }

    void cleanup()
    {
        m_session.reset();
        m_user.reset();
    }

    void olderNamesAreFoldedAway()
    {
        const qsizetype fold = paletteRows().indexOf("Older names");
        QVERIFY(paletteRows().first(std::max<qsizetype>(fold, 0)).contains("Topic"));
        QCOMPARE(paletteRows().count("Topic"), 1);
        QVERIFY(clickRow(m_session->views().palette->findChild<QListView *>(), "Older names"));
        QCOMPARE(paletteRows().mid(fold, 2), QStringList({"Older names", "Topic"}));
    }

    void aSearchListsATypeOnce()
    {
        pressKey(Qt::Key_1, Qt::AltModifier);
        typeText("RSAKey");
        QVERIFY(eventually([&] { return paletteRows().contains("RSAKey"); }));
        QCOMPARE(paletteRows().count("RSAKey"), 1);
        pressKey(Qt::Key_A, Qt::ControlModifier);
        typeText("cloudify.keys.nodes.RSAKey");
        QCOMPARE(paletteRows().count("RSAKey"), 1);
    }

    void aSharedResourceIsADeployment()
    {
        const ui::TypeEntry *entry =
            m_session->views().canvas->catalog()->find("cloudify.nodes.SharedResource");
        QVERIFY(entry);
        QCOMPARE(ui::kindName(entry->kind), "Deployments");
    }

    void theUsualFieldsComeFirst()
    {
        QVERIFY(m_session->clickNode("play"));
        QVERIFY(eventually([&] { return shows("properties.playbook_path"); }));
        QVERIFY(!shows("properties.a"));
        QVERIFY(m_session->clickNode("pod"));
        QVERIFY(eventually([&] { return shows("properties.definition.kind"); }));
        QVERIFY(!shows("properties.allow_node_redefinition"));
    }

    void aFreeFormLoginHasAFormAndItsOldNameStaysShut()
    {
        QVERIFY(m_session->clickNode("news"));
        QVERIFY(m_session->fillIn("properties.client_config.zone", "north"));
        QVERIFY(eventually([&] { return m_session->document()->text().contains(u"zone: north"); }));
        QVERIFY(!shows("add:properties.gcp_config"));
        QVERIFY(m_session->clickInInspector("label:properties.gcp_config"));
        QVERIFY(eventually([&] { return shows("add:properties.gcp_config"); }));
    }
};

CYANO_TEST(OfficialTypesTest)
#include "official_types_test.moc"
