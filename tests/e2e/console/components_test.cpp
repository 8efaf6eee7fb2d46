#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/canvas_points.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/node_geometry.h"
#include "ui/common/difference/difference_view.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/run/fact_list.h"
#include "ui/console/run/note_card.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QProcess>
#include <QQuickItem>
#include <QTableView>
#include <QTreeWidget>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray treeHead =
    "tosca_definitions_version: cloudify_dsl_1_4\nimports: [cloudify/types/types.yaml]\n";

QByteArray componentNamed(const QByteArray &name, const QByteArray &inputs = "{}")
{
    return "  " + name + ":\n    type: cloudify.nodes.Component\n    properties:\n      resource_config:\n"
           + "        blueprint: { blueprint_archive: ., main_file_name: " + name + ".yaml }\n"
           + "        deployment: { id: the-" + name + ", inputs: " + inputs + " }\n";
}

/// Ends with the status that the test writes to the gate, or as soon as the gate's folder is gone.
const QByteArray gatedScript = R"sh(#!/bin/bash
while [ ! -s 'FOLDER/gate' ] && [ -d 'FOLDER' ]; do sleep 0.05; done
status=$(cat 'FOLDER/gate')
[ "$status" = 0 ] || echo 'the gate is shut' >&2
ctx instance runtime-properties address 'db.example'
exit "$status"
)sh";

const QByteArray innermost = treeHead + R"(inputs:
  hint: { default: none }
node_templates:
  worker:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: { implementation: create.sh, inputs: { hint: { get_input: hint } } }
capabilities:
  address: { value: { get_attribute: [worker, adress] } }
)";

} // namespace

class ComponentConsoleTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;

    QString write(const QString &name, const QByteArray &text) const
    {
        return writeFile(m_user->path("tree/" + name), text);
    }

    static bool cyano(const QStringList &arguments)
    {
        return QProcess::execute(programPath("cyano"), arguments) == 0;
    }

    static QString childOf(const ConsoleUser &session, const QString &node)
    {
        const model::DeploymentView &view = session.deployment();
        const auto instance = std::ranges::find(view.instances, node, &model::Instance::node);
        return instance == view.instances.end() ? QString() : view.deployment.childOf(instance->id);
    }

    static bool isAt(const ConsoleUser &session, const QString &id)
    {
        return eventually([&] { return session.deployment().deployment.id == id; });
    }

    static bool draws(const ConsoleUser &session, const QString &node, bool isDrawn = true)
    {
        return eventually([&] { return session.canvas()->picture().boxes.contains(node) == isDrawn; });
    }

    /// Those of a relative are on a further page.
    static ui::NoteCard *cardSaying(const ConsoleUser &session, const QString &text)
    {
        ui::NoteCard *found = nullptr;
        QString said;
        const auto search = [&] {
            said.clear();
            for (ui::NoteCard *card : session.console()->findChildren<ui::NoteCard *>()) {
                said += wordsIn(card);
                if (wordsIn(card).contains(text))
                    found = card;
            }
            return found != nullptr;
        };
        if (!eventually(search))
            qWarning().noquote() << "Instead of" << text << "there is:" << said;
        return found;
    }

    static bool clickStep(const ConsoleUser &session, const QString &text)
    {
        const ui::NoteCard *card = cardSaying(session, text);
        return card && eventually([&] {
                   for (QAbstractButton *step : card->findChildren<QAbstractButton *>()) {
                       if (step->isVisible() && step->accessibleName().contains(text)) {
                           QTest::mouseClick(step, Qt::LeftButton);
                           return true;
                       }
                   }
                   return false;
               });
    }

    static bool dialogSays(const ConsoleUser &session, const QString &text)
    {
        if (eventually([&] { return session.dialogText().contains(text); }))
            return true;
        qWarning().noquote() << "Instead of" << text << "there is:" << session.dialogText();
        return false;
    }

    static bool tick(const ConsoleUser &session, const QString &name)
    {
        QCheckBox *box = nullptr;
        if (!session.dialog() || !eventually([&] {
                return (box = session.dialog()->findChild<QCheckBox *>(name)) && box->isVisible();
            }))
            return false;
        box->setFocus();
        pressKey(Qt::Key_Space);
        return box->isChecked();
    }

    static bool openFromOverview(const ConsoleUser &session, const QString &id)
    {
        return clickButton(session.window(), "Deployments") && session.clickQuick("overview", id)
               && isAt(session, id);
    }

    /// `base`, and `user`, which shares it.
    bool installSharing() const
    {
        const QString base =
            write("base.yaml", treeHead
                                   + "inputs: { size: { default: 1 } }\n"
                                     "node_templates: { disk: { type: cloudify.nodes.Root } }\n");
        const QString user = write("user.yaml", treeHead + R"(node_templates:
  base:
    type: cloudify.nodes.SharedResource
    properties: { resource_config: { deployment: { id: base } } }
)");
        return cyano({"install", base, "-d", "base"}) && cyano({"install", user, "-d", "user"});
    }

private slots:
    void init()
    {
        m_user.reset();
        m_user = std::make_unique<FreshUser>();
        write("create.sh", QByteArray(gatedScript).replace("FOLDER", m_user->path({}).toUtf8()));
        write("inner.yaml", innermost);
    }

    void theExampleIsDeployedAndExplored()
    {
        const ConsoleUser session;
        QVERIFY(session.clickWelcomeCard("Components") && session.deploy() && session.waitForRun(1));
        QCOMPARE(session.deployment().executions.last().error, QString());
        const QString top = session.deployment().deployment.id;
        const QString database = childOf(session, "database");
        const QString shop = childOf(session, "shop");
        const QString blog = childOf(session, "blog");
        for (const QString &node : QStringList{"database/store", "shop/app", "blog/table"})
            QVERIFY(session.nodeShows(node, "Started"));
        QVERIFY(session.canvas()->nodeRect("shop").contains(session.canvas()->nodeRect("shop/app")));
        QVERIFY(session.treeShows("outputs", "orders", "3") && session.treeShows("outputs", "posts", "1"));

        // Each line of a child is there once, and goes when the children are left out.
        QVERIFY(session.logShows("Rows in orders: 3") && session.logShows("Rows in posts: 1"));
        QCOMPARE(session.logText().count("Rows in orders: 3"), 1);
        QVERIFY(clickButton(session.window(), "Include the children's logs"));
        QVERIFY(eventually([&] { return !session.logText().contains("Rows in"); }));
        QVERIFY(session.logShows("Starting the install workflow"));
        QVERIFY(clickButton(session.window(), "Include the children's logs")
                && session.logShows("Rows in orders: 3"));
        QVERIFY(clickRow(session.part<QTableView>("log"), "Rows in orders: 3"));
        QCOMPARE(session.canvas()->selection().nodes, QStringList{"shop/app"});
        QCOMPARE(session.part<ui::Label>("selectedDeployment")->text(), "In " + shop);
        VERIFY_ACCESSIBLE(session.window(), "components-console");

        QVERIFY(session.clickNode("blog") && session.press(Qt::Key_C) && draws(session, "blog/app", false));
        const ui::NodeItem *item = session.canvas()->canvasScene().node("blog");
        const QPointF chevron = item->pos() + item->geometry().chevron.center();
        QTest::mouseClick(session.canvas()->viewport(), Qt::LeftButton, {},
                          session.canvas()->mapFromScene(chevron));
        QVERIFY(draws(session, "blog/app"));

        QVERIFY(session.clickNode("shop/app"));
        QTest::mouseDClick(session.canvas()->viewport(), Qt::LeftButton, {},
                           ui::nodePoint(session.canvas(), "shop/app"));
        QVERIFY(isAt(session, shop) && session.nodeShows("app", "Started"));
        QTRY_COMPARE_WITH_TIMEOUT(session.canvas()->selection().nodes, QStringList{"app"}, patienceMs);
        QVERIFY(session.clickNode("database") && session.press(Qt::Key_C)
                && session.nodeShows("database/store", "Started"));
        VERIFY_ACCESSIBLE(session.window(), "components-child");
        pressKey(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(isAt(session, top));
        QTRY_COMPARE_WITH_TIMEOUT(session.canvas()->selection().nodes, QStringList{"shop"}, patienceMs);

        QVERIFY(clickButton(session.window(), "All deployments") && session.quickItem("overview", blog));
        const auto row = [&](const QString &id, const char *role) {
            return session.quickItem("overview", id)->property(role);
        };
        QCOMPARE(row(top, "index").toInt(), 0);
        QCOMPARE(row(database, "branches").toList(), QVariantList{true});
        QCOMPARE(row(database, "ties").toString(),
                 QString("Component database · Used by %1, %2").arg(blog, shop));
        QCOMPARE(row(shop, "ties").toString(), "Component shop · Uses " + database);
        VERIFY_ACCESSIBLE(session.window(), "components-overview");
        QVERIFY(session.press(Qt::Key_Down) && session.press(Qt::Key_Down) && session.press(Qt::Key_Return));
        QVERIFY(isAt(session, database) && clickButton(session.window(), "Uninstall"));
        QVERIFY(dialogSays(session, shop) && dialogSays(session, blog));
        QVERIFY(session.listShows("removal", "store"));
        for (const ui::Fact &fact : session.dialog()->findChild<ui::FactList *>("removal")->facts())
            QVERIFY2(fact.icon != u"component", qPrintable(fact.title));
        VERIFY_ACCESSIBLE(session.dialog(), "components-in-use");
        QVERIFY(session.answer("Cancel") && clickButton(session.part<QWidget>("deploymentTrail"), top));

        QVERIFY(isAt(session, top) && clickButton(session.window(), "Uninstall"));
        QVERIFY(session.listShows("removal", shop + "|3 instances"));
        VERIFY_ACCESSIBLE(session.dialog(), "components-uninstall");
        const QString file = Value(session.deployment().outputs)["database"].string();
        QVERIFY(QFileInfo::exists(file) && session.answer("Uninstall") && session.waitForRun(2));
        QVERIFY(!QFileInfo::exists(file) && draws(session, "shop/app", false));
        // The children are gone, and their lines are not.
        QVERIFY(eventually([&] { return session.logText().count("Starting the uninstall workflow") == 4; }));
    }

    void aRehearsalShowsItsChildren()
    {
        const ConsoleUser session(
            {write("top.yaml", treeHead + "node_templates:\n" + componentNamed("inner"))});
        QVERIFY(session.deploy("Rehearse") && session.waitForRun(1)
                && session.nodeShows("inner/worker", "Started"));
        QVERIFY(session.clickNode("inner/worker") && session.press(Qt::Key_O) && isAt(session, "the-inner"));
        QVERIFY(session.deployment().isRehearsal && clickButton(session.window(), "End Rehearsal"));
        QVERIFY(session.quickItem("overview", "Go to Design"));
    }

    void eachInstanceOpensIntoItsOwnChild()
    {
        writeFile(m_user->path("gate"), "0");
        const QByteArray scaled =
            componentNamed("inner").replace("id: the-inner, ", "")
            + "    capabilities: { scalable: { properties: { default_instances: 2 } } }\n";
        const ConsoleUser session({write("top.yaml", treeHead + "node_templates:\n" + scaled)});
        QVERIFY(session.deploy() && session.waitForRun(1) && session.clickNode("inner")
                && session.press(Qt::Key_I));
        const QList<model::Instance> instances = session.deployment().instances;
        const QString worker = instances[1].id + "/worker";
        QVERIFY(session.nodeShows(instances[0].id + "/worker", "Started")
                && session.nodeShows(worker, "Started"));
        QVERIFY(session.press(Qt::Key_F) && session.clickNode(worker));
        QCOMPARE(session.part<ui::Label>("selectedDeployment")->text(),
                 "In " + session.deployment().deployment.childOf(instances[1].id));

        const QString file = m_user->path("tree.log");
        QVERIFY(clickButton(session.window(), "Export the lines that pass the filters")
                && session.chooseFile(file));
        QVERIFY(eventually([&] { return QFileInfo::exists(file); }));
        QVERIFY(readFile(file).contains('\t' + instances[1].id.toUtf8() + "/worker_"));

        // The present of a child must not pass for its past.
        QVERIFY(clickButton(session.window(), "Replay"));
        QTRY_COMPARE_WITH_TIMEOUT(statusOn(session.canvas(), worker).text, QString(), patienceMs);
        QVERIFY(session.canvas()->selection().isEmpty());
    }

    void waitingAndFailureAreFollowedDown()
    {
        write("middle.yaml", treeHead + "node_templates:\n" + componentNamed("inner"));
        const ConsoleUser session(
            {write("top.yaml", treeHead + "node_templates:\n" + componentNamed("middle") + R"(  follower:
    type: cloudify.nodes.Root
    interfaces: { cloudify.interfaces.lifecycle: { create: create.sh } }
    relationships: [{ type: cloudify.relationships.depends_on, target: middle }]
)")});
        QVERIFY(session.deploy() && draws(session, "middle/inner"));
        QVERIFY(session.clickNode("follower") && session.press(Qt::Key_W));
        QVERIFY(cardSaying(session, "It is part of install in the deployment the-inner"));
        QVERIFY(session.noteSays("status", "the-middle")
                && session.noteSays("status", "lifecycle.create is running."));
        QVERIFY(session.clickNode("middle/inner") && session.press(Qt::Key_C));
        QVERIFY(session.nodeShows("middle/inner/worker", "Creating") && session.press(Qt::Key_F)
                && session.clickNode("follower"));
        QVERIFY(session.noteSays("status", "the-inner"));
        VERIFY_ACCESSIBLE(session.window(), "components-waiting");

        writeFile(m_user->path("gate"), "3");
        QVERIFY(session.waitForRun(1) && session.nodeShows("middle/inner/worker", "the gate is shut"));
        QVERIFY(clickButton(session.window(), "Show Why") && session.noteSays("status", "the-inner"));
        QVERIFY(session.noteSays("status", "the gate is shut"));
        VERIFY_ACCESSIBLE(session.window(), "components-failed");
        QVERIFY(clickStep(session, "worker_"));
        QCOMPARE(session.canvas()->selection().nodes, QStringList{"middle/inner/worker"});
        QVERIFY(cardSaying(session, "the gate is shut")
                && clickButton(session.window(), "Go to This Deployment"));
        QVERIFY(isAt(session, "the-inner") && session.noteSays("status", "the gate is shut"));
        QVERIFY(clickButton(session.part<QWidget>("deploymentTrail"), "top") && isAt(session, "top"));

        writeFile(m_user->path("gate"), "0");
        QVERIFY(clickButton(session.window(), "Resume") && session.nodeShows("follower", "Started"));
        QVERIFY(session.waitForRun(1));
    }

    void aNullIsFollowedDownAndUp()
    {
        writeFile(m_user->path("gate"), "0");
        const QString top =
            write("top.yaml", treeHead + "node_templates:\n  source: { type: cloudify.nodes.Root }\n"
                                  + componentNamed("inner", "{ hint: { get_attribute: [source, hint] } }")
                                  + R"(outputs:
  copied: { value: { get_attribute: [inner, capabilities, address] } }
  asked: { value: { get_capability: [the-inner, address] } }
)");
        const ConsoleUser session({top});
        QVERIFY(session.deploy() && session.waitForRun(1) && session.nodeShows("inner/worker", "Started"));
        for (const QString &output : QStringList{"asked", "copied"}) {
            QVERIFY(clickRow(session.part<QTreeWidget>("outputs"), output));
            QVERIFY(session.noteSays("outputNote", "Why is " + output + " null?"));
            QVERIFY(session.noteSays("outputNote",
                                     "That is the capability 'address' of the deployment the-inner."));
            QVERIFY(session.noteSays("outputNote", "In the-inner: Nothing has written 'adress' on worker_"));
            QVERIFY(session.noteSays("outputNote", "Did you mean 'address'?"));
        }
        VERIFY_ACCESSIBLE(session.window(), "components-null");

        QVERIFY(clickStep(session, "It reads the instance worker_"));
        QCOMPARE(session.canvas()->selection().nodes, QStringList{"inner/worker"});
        QVERIFY(cardSaying(session, "The input 'hint' is null. It comes from inner_"));
        QVERIFY(cardSaying(session, "In top: Nothing has written 'hint' on source_"));
        QVERIFY(clickStep(session, "It reads the instance source_"));
        QCOMPARE(session.canvas()->selection().nodes, QStringList{"source"});
    }

    void thePreflightCoversAChild()
    {
        write("inner.yaml",
              QByteArray(innermost).replace("{ get_input: hint }", "{ get_secret: inner_key }"));
        write("needy.yaml", QByteArray(innermost).replace("{ default: none }", "{ type: string }"));
        const ConsoleUser session(
            {write("top.yaml", treeHead + "inputs: { file: { default: inner.yaml } }\nnode_templates:\n"
                                   + componentNamed("inner").replace("inner.yaml", "{ get_input: file }"))});
        QVERIFY(session.settle() && clickButton(session.window(), "Deploy"));
        QVERIFY(dialogSays(session, "Missing secret: inner_key")
                && session.dialog()->findChild<QWidget *>("secret:inner_key"));
        QVERIFY(session.answer("Deploy") && dialogSays(session, "Nothing was started"));
        // Unlike one of the deployment's own, this input has no field to speak for it.
        QVERIFY(session.fill("file", "needy.yaml") && dialogSays(session, "In the Component 'inner'")
                && dialogSays(session, "'hint'"));
    }

    void aChildsNewMeaningNeedsAnUpdate()
    {
        writeFile(m_user->path("gate"), "1");
        write("inner.yaml", innermost);
        const ConsoleUser session(
            {write("top.yaml", treeHead + "node_templates:\n" + componentNamed("inner"))});
        QVERIFY(session.deploy() && session.waitForRun(1));
        const auto *notice = session.part<ui::Banner>("editsNotice");
        const auto comesBackTo = [&](const QString &text) {
            return clickButton(session.window(), "Design") && clickButton(session.window(), "Deployments")
                   && eventually([&] { return notice->isVisible() && notice->text().contains(text); });
        };
        write("inner.yaml", innermost + "# Only a comment.\n");
        QVERIFY(comesBackTo("Retry with My Edits uses them"));
        write("inner.yaml", QByteArray(innermost).replace(
                                "capabilities:", "  spare: { type: cloudify.nodes.Root }\ncapabilities:"));
        QVERIFY(comesBackTo("only an update") && !findButton(notice, "Retry with My Edits"));
    }

    void aPreviewNamesWhatAChildLoses()
    {
        writeFile(m_user->path("gate"), "0");
        write("inner.yaml", QByteArray(innermost).replace(
                                "capabilities:", "  spare: { type: cloudify.nodes.Root }\ncapabilities:"));
        const ConsoleUser session(
            {write("top.yaml", treeHead + "node_templates:\n" + componentNamed("inner"))});
        QVERIFY(session.deploy() && session.waitForRun(1) && session.nodeShows("inner/spare", "Started"));
        write("extra.txt", "new");
        write("inner.yaml", innermost);
        QVERIFY(clickButton(session.window(), "Design") && session.settle()
                && clickButton(session.window(), "Update"));
        QString verb;
        QVERIFY(session.dialog() && eventually([&] {
                    for (const QAbstractButton *button : session.dialog()->findChildren<QAbstractButton *>())
                        verb = button->text().startsWith("Update and") ? button->text() : verb;
                    return !verb.isEmpty();
                }));
        QVERIFY2(verb.startsWith("Update and Destroy the-inner/spare_"), qPrintable(verb));
        const QList<ui::DifferenceRow> rows =
            session.dialog()->findChild<ui::DifferenceView *>()->comparison().rows;
        QCOMPARE(rows.size(), 2);
        QVERIFY(rows[1].title.startsWith("the-inner/spare_") && rows[1].mark == ui::ChangeMark::Removed);
        QVERIFY(rows[0].values.isEmpty());
        QVERIFY(dialogSays(session, "the-inner: Changed files: extra.txt"));
        VERIFY_ACCESSIBLE(session.dialog(), "components-update");
        QVERIFY(session.answer(verb) && session.waitForRun(2) && draws(session, "inner/spare", false));
        QVERIFY(session.nodeShows("inner/worker", "Started"));
    }

    void whatOthersDependOnNeedsForce()
    {
        QVERIFY(installSharing());
        const ConsoleUser session;
        QVERIFY(openFromOverview(session, "base") && session.listShows("facts", "user|Shares it"));
        QVERIFY(clickButton(session.window(), "Edit the Inputs") && dialogSays(session, "'user'"));
        QVERIFY(session.fill("size", "2") && tick(session, "force") && session.answer("Update")
                && session.waitForRun(2));
        QCOMPARE(session.deployment().deployment.revision, 2);

        QVERIFY(clickButton(session.window(), "Uninstall") && session.answer("Uninstall"));
        QVERIFY(dialogSays(session, "Nothing was started") && dialogSays(session, "'user'"));
        QCOMPARE(session.deployment().executions.size(), 2);
        QVERIFY(tick(session, "force") && session.answer("Uninstall") && session.waitForRun(3));
        QVERIFY(session.nodeShows("disk", "Deleted"));
    }

    void removingWhatOthersDependOnIsAskedTwice()
    {
        const QString plain =
            write("plain.yaml", treeHead + "node_templates: { disk: { type: cloudify.nodes.Root } }\n");
        const QString service =
            write("service.yaml", readFile(plain) + "labels: { csys-obj-parent: { values: [site] } }\n");
        QVERIFY(cyano({"deployments", "create", "site", "-b", plain})
                && cyano({"install", service, "-d", "mail"}));
        const ConsoleUser session;
        QVERIFY(openFromOverview(session, "site") && clickButton(session.window(), "Remove")
                && session.answer("Remove"));
        QVERIFY(dialogSays(session, "It is used by mail") && session.answer("Remove Anyway"));
        QVERIFY(eventually([&] { return session.deployment().deployment.id.isEmpty(); }));
    }

    void anEnvironmentTakesItsServicesWithIt()
    {
        const QString plain =
            write("plain.yaml", treeHead + "node_templates: { disk: { type: cloudify.nodes.Root } }\n");
        const QString service =
            write("service.yaml", readFile(plain) + "labels: { csys-obj-parent: { values: [site] } }\n");
        QVERIFY(cyano({"install", plain, "-d", "site"}) && cyano({"install", service, "-d", "mail"}));
        const ConsoleUser session;
        QVERIFY(openFromOverview(session, "site") && clickButton(session.window(), "Uninstall"));
        QVERIFY(dialogSays(session, "'mail'"));
        auto *recursive = session.dialog()->findChild<QComboBox *>("recursive");
        QVERIFY(recursive && recursive->isVisible());
        QTest::keyClick(recursive, Qt::Key_T);
        QVERIFY(session.listShows("removal", "Deployments that go too|mail"));
        QVERIFY(dialogSays(session, "Nothing stands in the way") && session.answer("Uninstall")
                && session.waitForRun(2));
        QCOMPARE(session.deployment().executions.last().error, QString());
        QVERIFY(clickButton(session.window(), "All deployments") && session.quickItem("overview", "mail"));
        const auto verdict = [&] {
            return session.quickItem("overview", "mail")->property("verdict").toString();
        };
        QVERIFY2(eventually([&] { return verdict().startsWith("Uninstalled"); }), qPrintable(verdict()));
    }
};

CYANO_TEST(ComponentConsoleTest)
#include "components_test.moc"
