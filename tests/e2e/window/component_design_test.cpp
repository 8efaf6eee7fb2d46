#include "core/blueprint/dsl/components.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/blueprint/library/plugin_lock.h"
#include "core/system/transport/archive.h"
#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/session.h"
#include "tests/fixtures/http_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/canvas_points.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/canvas/node_geometry.h"
#include "ui/common/source/source_view.h"
#include "ui/designer/inspector/inspector.h"
#include "ui/shell/window/starters.h"
#include "ui/shell/window/trail_bar.h"

#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QUndoStack>

using namespace cyano;
using namespace cyano::test;

class ComponentDesignTest : public QObject
{
    Q_OBJECT

    std::optional<FreshUser> m_user;
    std::optional<Session> m_session;

    QString path(const QString &relative) const { return m_user->path("site/" + relative); }
    ui::DesignCanvas *canvas() const { return m_session->views().canvas; }
    ui::Document *document() const { return m_session->document(); }
    bool shows(const QString &node) const { return canvas()->picture().boxes.contains(node); }

    bool open(const QString &file = "blueprint.yaml", bool offline = true)
    {
        m_session.emplace(QStringList{path(file)}, QSize(1440, 900),
                          library::ImportOptions{.offline = offline});
        return m_session->settle();
    }

    void writeParentOf(const QString &file, const QString &blueprint) const
    {
        writeFile(path(file),
                  "tosca_definitions_version: cloudify_dsl_1_4\nimports: [cloudify/types/types.yaml]\n"
                  "node_templates:\n  site:\n    type: cloudify.nodes.Component\n    properties:\n"
                  "      resource_config:\n        blueprint: {"
                      + blueprint.toUtf8() + "}\n");
    }

    bool press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        pressKey(key, modifiers);
        return m_session->settle();
    }

    bool clickChevron(const QString &node) const
    {
        const ui::NodeItem *item = canvas()->canvasScene().node(node);
        if (!item)
            return false;
        const QPointF point = item->pos() + item->geometry().chevron.center();
        QTest::mouseClick(canvas()->viewport(), Qt::LeftButton, {}, canvas()->mapFromScene(point));
        return m_session->settle();
    }

    bool doubleClick(const QString &node) const
    {
        if (!m_session->clickNode(node))
            return false;
        QTest::mouseDClick(canvas()->viewport(), Qt::LeftButton, {}, nodePoint(canvas(), node));
        return m_session->settle();
    }

    /// As the window system delivers a drag from a file manager.
    void dropFile(const QString &file) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        const QPoint point = canvas()->viewport()->mapTo(m_session->window(), QPoint(130, 60));
        const Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
        QDragEnterEvent enter(point, actions, &data, Qt::LeftButton, {});
        QDragMoveEvent move(point, actions, &data, Qt::LeftButton, {});
        QDropEvent drop(point, actions, &data, Qt::LeftButton, {});
        for (QEvent *event : std::initializer_list<QEvent *>{&enter, &move, &drop})
            QCoreApplication::sendEvent(m_session->window()->windowHandle(), event);
    }

    QString messageUnder(const QString &field) const
    {
        const auto *label = m_session->views().inspector->findChild<QLabel *>("message:" + field);
        return label && label->isVisible() ? label->text() : QString();
    }

    static QStringList completionsIn(const QWidget *view)
    {
        QStringList names;
        for (const QListWidget *list : view->findChildren<QListWidget *>("completions")) {
            for (int row = 0; list->isVisible() && row < list->count(); ++row)
                names.append(list->item(row)->text());
        }
        return names;
    }

    QStringList childNodesOf(const QString &node) const
    {
        const dsl::Child *child = dsl::childOf(*document()->blueprint(), node);
        return child && child->blueprint ? child->blueprint->nodes.names() : QStringList();
    }

private slots:
    void init()
    {
        useNoProxy();
        m_user.emplace();
        QVERIFY(ui::copyStarter(":/examples/components", path({})));
    }

    void cleanup()
    {
        m_session.reset();
        m_user.reset();
    }

    void opensAndClosesInPlace()
    {
        QVERIFY(open());
        QCOMPARE(document()->diagnostics().size(), 0);
        photograph(m_session->window(), "components-closed");
        const layout::LayoutPtr closed = document()->layout();

        QVERIFY(clickChevron("shop"));
        QVERIFY(canvas()->nodeRect("shop").contains(canvas()->nodeRect("shop/app")));
        QVERIFY(canvas()->canvasScene().wire({"shop/app", 0}) && !shows("blog/app"));
        QVERIFY(m_session->clickNode("database") && press(Qt::Key_X) && press(Qt::Key_F));
        QVERIFY(shows("database/store"));
        for (const layout::Box &box : closed->boxes)
            QVERIFY(box.name == u"shop"
                    || !canvas()->nodeRect(box.name).intersects(canvas()->nodeRect("shop")));
        QVERIFY(m_session->clickNode("shop"));
        VERIFY_ACCESSIBLE(m_session->window(), "components-opened");

        // A child's node can be looked at, and not changed.
        QVERIFY(m_session->clickNode("shop/table") && press(Qt::Key_Delete) && press(Qt::Key_F2));
        QCOMPARE(m_session->views().inspector->findChild<QLineEdit *>("inspectorTitle")->text(), "table");
        VERIFY_ACCESSIBLE(m_session->window(), "components-inner-node");
        QVERIFY(!document()->isModified() && shows("shop/table"));

        QVERIFY(clickChevron("shop") && clickChevron("database"));
        QCOMPARE(canvas()->picture().boxes.size(), closed->boxes.size());
        for (const layout::Box &box : closed->boxes)
            QCOMPARE(canvas()->picture().boxes.find(box.name)->rect, box.rect);
    }

    void aChildKeepsItsOwnArrangement()
    {
        writeFile(path("database/blueprint.yaml.layout"),
                  "version: 1\nplaced:\n  folder: { x: -600, y: -120 }\n  store: { x: -240, y: -120 }\n");
        QVERIFY(open() && clickChevron("database") && press(Qt::Key_F));
        const auto cornerOf = [this](const QString &node) {
            return canvas()->picture().boxes.find(node)->rect.topLeft();
        };
        QCOMPARE(cornerOf("database/store") - cornerOf("database/folder"), QPointF(360, 0));

        // Dragging what is inside moves the Component, and the parent's sidecar learns nothing of the child.
        const QPoint from = nodePoint(canvas(), "database/store");
        drag(canvas()->viewport(), from, from + QPoint(0, 30));
        QVERIFY(m_session->settle() && press(Qt::Key_S, Qt::ControlModifier));
        const QByteArray saved = readFile(path("blueprint.yaml.layout"));
        QVERIFY2(saved.contains("\"database\"") && !saved.contains("store") && !saved.contains("kept"),
                 saved);
    }

    void goesDownTwoLevelsAndBack()
    {
        writeParentOf("top.yaml", "blueprint_archive: .");
        QVERIFY(open("top.yaml") && clickChevron("site") && press(Qt::Key_F) && clickChevron("site/blog")
                && press(Qt::Key_F));
        QVERIFY(canvas()->nodeRect("site/blog").contains(canvas()->nodeRect("site/blog/table")));
        photograph(m_session->window(), "components-nested");

        QVERIFY(doubleClick("site/blog/table"));
        QCOMPARE(document()->path(), path("service/blueprint.yaml"));
        QCOMPARE(document()->selection().nodes, QStringList{"table"});
        VERIFY_ACCESSIBLE(m_session->window(), "components-trail");
        QVERIFY(press(Qt::Key_Left, Qt::AltModifier));
        QCOMPARE(document()->path(), path("blueprint.yaml"));
        QCOMPARE(document()->selection().nodes, QStringList{"blog"});

        QVERIFY(doubleClick("database"));
        QCOMPARE(document()->path(), path("database/blueprint.yaml"));
        QVERIFY(clickButton(m_session->views().trail, "site / top.yaml") && m_session->settle());
        QCOMPARE(document()->path(), path("top.yaml"));
        QVERIFY(!m_session->views().trail->isVisible());
        QVERIFY(press(Qt::Key_O));
        QCOMPARE(document()->path(), path("blueprint.yaml"));
    }

    void followsTheChildsFile()
    {
        QVERIFY(open() && clickChevron("database") && press(Qt::Key_F) && doubleClick("database/store"));
        QVERIFY(press(Qt::Key_F2));
        typeText("vault\n");
        QVERIFY(m_session->settle() && press(Qt::Key_Left, Qt::AltModifier));
        QVERIFY(eventually([this] { return shows("database/vault"); }));

        // Saving the parent, as deploying does, saves its children.
        QVERIFY(press(Qt::Key_S, Qt::ControlModifier));
        QVERIFY(readFile(path("database/blueprint.yaml")).contains("vault:"));

        const QByteArray service = readFile(path("service/blueprint.yaml"));
        QVERIFY(QFile::remove(path("service/blueprint.yaml")));
        QVERIFY(eventually([this] { return document()->diagnostics().value(0).code == u"child-not-found"; }));
        QVERIFY(press(Qt::Key_F) && clickChevron("shop"));
        QVERIFY(m_session->status().contains(u"There is no 'blueprint.yaml' in 'service'"));
        writeFile(path("service/blueprint.yaml"), service);
        QVERIFY(eventually([this] { return document()->diagnostics().isEmpty(); }));
    }

    void downloadsAChildWhenItIsOpened()
    {
        HttpServer server;
        QVERIFY(transport::writeArchive(m_user->path("db.zip"), path("database"), "db"));
        writeParentOf("top.yaml", "blueprint_archive: '"
                                      + server.serve("/db.zip", readFile(m_user->path("db.zip"))) + "'");
        QVERIFY(open("top.yaml", false));
        QCOMPARE(server.requests().size(), 0);
        QVERIFY(clickChevron("site"));
        QVERIFY(eventually([this] { return shows("site/store"); }));
        QVERIFY(press(Qt::Key_F) && doubleClick("site"));
        QVERIFY(document()->isReadOnly() && shows("store"));
    }

    void inputsAreAFormThatIsChecked()
    {
        const QString inputs = "properties.resource_config.deployment.inputs.";
        const QString rows = inputs + "sample_rows";
        QVERIFY(open() && m_session->clickNode("blog") && m_session->clickInInspector(rows));
        typeText("500");
        QVERIFY(eventually([&] { return messageUnder(rows).contains(u"[0, 100]"); }));
        QVERIFY(!document()->isModified());
        VERIFY_ACCESSIBLE(m_session->window(), "components-form");
        pressKey(Qt::Key_Backspace);
        QVERIFY(eventually([&] { return !messageUnder(rows).contains(u"breaks"); }));
        QVERIFY(press(Qt::Key_Return));
        QVERIFY(document()->text().contains(u"id] }\n            sample_rows: 50\n"));
        QCOMPARE(document()->diagnostics().size(), 0);

        QVERIFY(m_session->clickInInspector(inputs + "table"));
        pressKey(Qt::Key_A, Qt::ControlModifier);
        pressKey(Qt::Key_Delete);
        QVERIFY(press(Qt::Key_Return));
        QCOMPARE(document()->diagnostics().value(0).code, "child-input-missing");

        // A constraint's values are offered, and a Component that gives no input is still valid.
        QVERIFY(m_session->clickNode("database") && m_session->clickInInspector(inputs + "journal_mode"));
        pressKey(Qt::Key_A, Qt::ControlModifier);
        pressKey(Qt::Key_Delete);
        QCOMPARE(completionsIn(m_session->views().inspector), QStringList({"delete", "truncate", "wal"}));
        QVERIFY(m_session->clickNode("shop") && m_session->settle());
        QVERIFY(!document()->text().contains(u"journal_mode") && document()->blueprint()->isValid());
    }

    void completesAndChecksCapabilities()
    {
        QVERIFY(open());
        QVERIFY(m_session->appendToSource("\n"));
        pressKey(Qt::Key_Home, Qt::ShiftModifier);
        typeText("  more: { value: { get_attribute: [database, capa");
        QCOMPARE(completionsIn(m_session->views().source), QStringList{"capabilities"});
        typeText("\t, p");
        QCOMPARE(completionsIn(m_session->views().source), QStringList{"path"});
        typeText("aht] } }");
        QVERIFY(m_session->settle());
        QCOMPARE(document()->diagnostics().size(), 1);
        QCOMPARE(document()->diagnostics().first().code, "child-capability-unknown");
        pressKey(Qt::Key_Return, Qt::AltModifier);
        QVERIFY(press(Qt::Key_Return));
        QVERIFY(document()->text().contains(
            u"more: { value: { get_attribute: [database, capabilities, path] } }"));
    }

    void completesInputsAndLiveCapabilities()
    {
        writeParentOf("top.yaml", "blueprint_archive: database");
        writeFile(path("top.yaml"), readFile(path("top.yaml")) + "        deployment:\n          id: ke");
        QVERIFY(open("top.yaml") && m_session->appendToSource("pt"));
        typeText("\ninputs: { jour");
        QCOMPARE(completionsIn(m_session->views().source), QStringList{"journal_mode"});
        typeText("nal_mode: wal }\n");
        pressKey(Qt::Key_Home, Qt::ShiftModifier);
        typeText("outputs: { o: { value: { get_capability: [ke");
        QCOMPARE(completionsIn(m_session->views().source), QStringList{"kept"});
        typeText("pt, p");
        QCOMPARE(completionsIn(m_session->views().source), QStringList{"path"});
        typeText("ort] } } }");
        QVERIFY(m_session->settle());
        QCOMPARE(document()->diagnostics().size(), 1);
        QCOMPARE(document()->diagnostics().first().code, "child-capability-unknown");
    }

    void thePaletteOffersTheFolderAndTheLibrary()
    {
        QVERIFY(library::addBlueprint({.location = path("database"), .id = "kept-db"}));
        QVERIFY(open());
        QCOMPARE(m_session->dragIn("service/blueprint.yaml"), "service");
        QCOMPARE(childNodesOf("service"), QStringList({"database", "table", "app"}));
        QCOMPARE(document()->diagnostics().value(0).code, "child-input-missing");
        QCOMPARE(m_session->dragIn("blueprint:kept-db"), "kept_db");
        QCOMPARE(childNodesOf("kept_db"), QStringList({"folder", "store"}));
        QVERIFY(m_session->clickNode("service"));
        VERIFY_ACCESSIBLE(m_session->window(), "components-palette");

        QVERIFY(press(Qt::Key_1, Qt::AltModifier));
        typeText("kept-db\n");
        QVERIFY(m_session->settle());
        QCOMPARE(childNodesOf("kept_db_2"), QStringList({"folder", "store"}));
    }

    void aDroppedFileBecomesAComponent()
    {
        QVERIFY(transport::writeArchive(path("old store.zip"), path("database"), "db"));
        QVERIFY(open());
        const QString before = document()->text();
        const QList<std::pair<QString, QString>> drops{{"database/blueprint.yaml", "database_2"},
                                                       {"database", "database_2"},
                                                       {"old store.zip", "old_store"}};
        for (const std::pair<QString, QString> &drop : drops) {
            dropFile(path(drop.first));
            QVERIFY2(eventually([&] { return shows(drop.second); }), qPrintable(drop.first));
            QCOMPARE(childNodesOf(drop.second), QStringList({"folder", "store"}));
            QVERIFY(m_session->clickNode(drop.second) && press(Qt::Key_Z, Qt::ControlModifier));
            QCOMPARE(document()->text(), before);
        }
        dropFile(path("database/scripts/create_store.py"));
        QVERIFY(eventually([this] { return m_session->status().contains(u"is not a blueprint"); }));

        const QString elsewhere = *ui::copyStarter(":/examples/ordering", m_user->path("elsewhere"));
        dropFile(elsewhere);
        QVERIFY(eventually([&] { return document()->path() == elsewhere; }));
    }

    void extractsAsOneStep()
    {
        QVERIFY(open("service/blueprint.yaml"));
        const QString before = document()->text();
        const QString child = path("service/table_component.yaml");
        QVERIFY(m_session->clickNode("database"));
        QTest::mouseClick(canvas()->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          nodePoint(canvas(), "app"));
        QVERIFY(press(Qt::Key_X, Qt::ShiftModifier));
        QVERIFY2(m_session->status().contains(u"table would have to be installed both"),
                 qPrintable(m_session->status()));

        QVERIFY(m_session->clickNode("table"));
        QTest::mouseClick(canvas()->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          nodePoint(canvas(), "app"));
        QVERIFY(m_session->chooseMenu("Arrange", "Extract as Component…") && m_session->settle());
        photograph(m_session->window(), "components-extract");
        pressKey(Qt::Key_Return);
        QVERIFY(eventually([this] { return shows("table_component"); }));
        QCOMPARE(childNodesOf("table_component"), QStringList({"table", "app"}));
        QCOMPARE(document()->diagnostics().size(), 0);
        QCOMPARE(document()->undoStack()->count(), 1);
        const QByteArray made = readFile(child);

        // Undoing also closes the child, which was only looked at.
        QVERIFY(press(Qt::Key_O) && press(Qt::Key_Left, Qt::AltModifier)
                && press(Qt::Key_Z, Qt::ControlModifier));
        QCOMPARE(document()->text(), before);
        QVERIFY(!QFile::exists(child) && !m_session->workspace()->find(child));
        QVERIFY(press(Qt::Key_Y, Qt::ControlModifier));
        QCOMPARE(readFile(child), made);

        // Neither undoing nor redoing takes away what someone has written there since.
        writeFile(child, made + "# mine\n");
        QVERIFY(press(Qt::Key_Z, Qt::ControlModifier));
        QVERIFY(m_session->status().contains(u"was kept"));
        QVERIFY(press(Qt::Key_Y, Qt::ControlModifier));
        QCOMPARE(readFile(child), made + "# mine\n");
    }

    void undoKeepsAChildThatTheSavedParentNeeds()
    {
        QVERIFY(open("service/blueprint.yaml") && m_session->clickNode("table"));
        const QString before = document()->text();
        QTest::mouseClick(canvas()->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          nodePoint(canvas(), "app"));
        QVERIFY(press(Qt::Key_X, Qt::ShiftModifier));
        pressKey(Qt::Key_A, Qt::ControlModifier);
        typeText("part\n");
        QVERIFY(eventually([this] { return shows("part"); }));
        QVERIFY(press(Qt::Key_S, Qt::ControlModifier) && press(Qt::Key_Z, Qt::ControlModifier));
        QCOMPARE(document()->text(), before);
        QVERIFY(readFile(path("service/part.yaml")).contains("table:"));
        QVERIFY(m_session->status().contains(u"saved blueprint uses"));
    }

    void anExtractedChildKeepsItsPositionsAndLockedPlugins()
    {
        writeFile(path("service/blueprint.yaml.layout"),
                  "version: 1\nplaced:\n  table: { x: 0, y: 240 }\n  app: { x: 360, y: 240 }\n");
        const library::PluginLock lock{{"p", "1.2", {{"plugin.yaml", QString(64, u'a')}}}};
        QVERIFY(library::writeLock(path("service/blueprint.yaml"), lock));
        const QDir folder(path("service"));
        const QStringList before = QDir(folder.path()).entryList();
        QVERIFY(open("service/blueprint.yaml") && m_session->clickNode("table"));
        QTest::mouseClick(canvas()->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          nodePoint(canvas(), "app"));
        QVERIFY(press(Qt::Key_X, Qt::ShiftModifier));
        pressKey(Qt::Key_A, Qt::ControlModifier);
        typeText("part\n");
        QVERIFY(eventually([this] { return shows("part"); }));
        QCOMPARE(readFile(folder.filePath("part.yaml.lock")), library::lockText(lock));

        QVERIFY(press(Qt::Key_O));
        QCOMPARE(canvas()->picture().boxes.find("app")->rect.topLeft(), QPointF(360, 240));
        QVERIFY(press(Qt::Key_Left, Qt::AltModifier) && press(Qt::Key_Z, Qt::ControlModifier));
        QCOMPARE(QDir(folder.path()).entryList(), before);
    }
};

CYANO_TEST(ComponentDesignTest)
#include "component_design_test.moc"
