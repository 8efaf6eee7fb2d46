#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/console_user.h"
#include "tests/e2e/window/project.h"
#include "tests/support/testing.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/outline/outline.h"
#include "ui/common/source/source_editor.h"
#include "ui/common/source/source_view.h"
#include "ui/console/run/open_deployment.h"
#include "ui/shell/window/file_tree.h"
#include "ui/shell/window/finder.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QSignalSpy>

using namespace cyano;
using namespace cyano::test;

/// The outline, the file tree and the finder.
class OutlineTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    std::unique_ptr<ConsoleUser> m_session;

    QTreeView *tree() const { return m_session->views().outline->findChild<QTreeView *>(); }
    QString sourceInFront() const { return m_session->views().source->currentDocument()->fileName(); }

    static QString listing(const QTreeView *view)
    {
        QStringList parts;
        for (int part = 0; part < view->model()->rowCount(); ++part) {
            const QModelIndex heading = view->model()->index(part, 0);
            QStringList words{heading.data().toString() + u':'};
            for (int row = 0; row < view->model()->rowCount(heading); ++row)
                words.append(view->model()->index(row, 0, heading).data().toString());
            if (!view->isRowHidden(part, {}))
                parts.append(words.join(u' '));
        }
        return parts.join(u'\n');
    }

    static QStringList selectedIn(const QTreeView *view)
    {
        QStringList names;
        for (const QModelIndex &index : view->selectionModel()->selectedIndexes())
            names.append(index.data().toString());
        return names;
    }

    static QModelIndex rowNamed(const QTreeView *view, const QString &name)
    {
        const QAbstractItemModel *model = view->model();
        return model
            ->match(model->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive)
            .value(0);
    }

    bool find(const QString &words, const QString &best) const
    {
        pressKey(Qt::Key_K, Qt::ControlModifier);
        typeText(words);
        const auto isOffered = [&] {
            const auto *list = qobject_cast<QAbstractItemView *>(QApplication::activePopupWidget());
            return list && list->currentIndex().data() == best;
        };
        if (!eventually(isOffered))
            return false;
        pressKey(Qt::Key_Return);
        return true;
    }

    bool openInTree(const QString &name) const
    {
        ui::FileTree *files = m_session->views().files;
        QModelIndex row;
        const auto isListed = [&] {
            for (row = files->indexAt({30, 5}); row.isValid() && row.data() != name;)
                row = files->indexBelow(row);
            return row.isValid();
        };
        if (!eventually(isListed))
            return false;
        QTest::mouseClick(files->viewport(), Qt::LeftButton, {}, files->visualRect(row).center());
        QTest::mouseDClick(files->viewport(), Qt::LeftButton, {}, files->visualRect(row).center());
        return true;
    }

private slots:
    void init()
    {
        m_user = std::make_unique<FreshUser>();
        m_session = std::make_unique<ConsoleUser>(QStringList{writeProject(m_user->path("shop"))});
        QVERIFY(m_session->settle());
    }

    void cleanup()
    {
        m_session.reset();
        m_user.reset();
    }

    void itListsEveryFilesPartsAndLocksWhatIsBuiltIn()
    {
        QVERIFY(clickTabOf(m_session->window(), "Outline"));
        QCOMPARE(listing(tree()), "Files: blueprint.yaml site.yaml cloudify/types/types.yaml\n"
                                  "Nodes: store cache site\nInputs: listen_port\nOutputs: shop_url\n"
                                  "Capabilities: endpoint\nTypes: shop.Site cloudify.nodes.Root");
        const auto isLocked = [&](const QString &name) {
            return rowNamed(tree(), name)
                .data(Qt::AccessibleDescriptionRole)
                .toString()
                .contains(u"Read-only");
        };
        QVERIFY(isLocked("cloudify.nodes.Root") && isLocked("cloudify/types/types.yaml"));
        QVERIFY(!isLocked("shop.Site") && !isLocked("site.yaml"));

        QVERIFY(clickRow(tree(), "cloudify/types/types.yaml"));
        QCOMPARE(sourceInFront(), "types.yaml");
        const auto *tabs = m_session->views().source->findChild<QTabBar *>("sourceTabs");
        QVERIFY(tabs->tabIcon(0).isNull() && !tabs->tabIcon(1).isNull());
        QCOMPARE(m_session->views().source->currentEditor()->viewport()->backgroundRole(),
                 QPalette::AlternateBase);
        VERIFY_ACCESSIBLE(m_session->window(), "outline");
    }

    void itSharesTheSelectionBothWays()
    {
        pressKey(Qt::Key_7, Qt::AltModifier);
        QVERIFY(m_session->clickNode("store"));
        QCOMPARE(selectedIn(tree()), QStringList("store"));
        pressKey(Qt::Key_7, Qt::AltModifier);
        pressKey(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(m_session->views().canvas->selection().nodes, QStringList({"store", "cache"}));

        QVERIFY(clickRow(tree(), "listen_port"));
        QVERIFY(
            (m_session->document()->selection() == ui::Selection{.definition = {"inputs", "listen_port"}}));
        pressKey(Qt::Key_Return);
        QCOMPARE(m_session->views().source->currentEditor()->textCursor().selectedText(), "listen_port");
        for (int line = 0; line < 6; ++line)
            pressKey(Qt::Key_Down);
        QVERIFY(eventually([&] { return selectedIn(tree()) == QStringList("shop_url"); }));
    }

    void aSearchNarrowsIt()
    {
        pressKey(Qt::Key_7, Qt::AltModifier);
        pressKey(Qt::Key_F, Qt::ControlModifier);
        typeText("cach\n");
        QCOMPARE(listing(tree()), "Nodes: cache");
        QCOMPARE(m_session->document()->selection().nodes, QStringList("cache"));
    }

    void onlyRowsThatDifferAreTouched()
    {
        pressKey(Qt::Key_7, Qt::AltModifier);
        QAbstractItemModel *model = tree()->model();
        const QAbstractItemModelTester tester(model);
        const QSignalSpy changed(model, &QAbstractItemModel::dataChanged);
        const QSignalSpy inserted(model, &QAbstractItemModel::rowsInserted);
        const QSignalSpy removed(model, &QAbstractItemModel::rowsRemoved);
        QVERIFY(m_session->appendToSource("# words"));
        QCOMPARE(changed.size() + inserted.size() + removed.size(), 0);

        QVERIFY(clickRow(tree(), "store"));
        pressKey(Qt::Key_Return);
        pressKey(Qt::Key_F2);
        typeText("depot\n");
        QVERIFY(eventually([&] { return listing(tree()).contains(u"Nodes: depot cache site\n"); }));
        QCOMPARE(changed.size(), 1);
        QVERIFY(eventually([&] { return selectedIn(tree()) == QStringList("depot"); }));
        QVERIFY(m_session->clickNode("cache"));
        pressKey(Qt::Key_Delete);
        QVERIFY(eventually([&] { return listing(tree()).contains(u"Nodes: depot site\n"); }));
        QCOMPARE(removed.size(), 1);
        QCOMPARE(inserted.size(), 0);
    }

    void theConsoleHasItWithStates()
    {
        QVERIFY(m_session->deploy("Rehearse"));
        QVERIFY(m_session->waitForRun(1));
        QVERIFY(m_session->clickTab("Outline"));
        auto *view = m_session->part<QTreeView>("outline");
        QVERIFY(eventually([&] {
            return rowNamed(view, "site").data(Qt::AccessibleDescriptionRole).toString().contains(u"Started");
        }));
        QVERIFY(clickRow(view, "cache"));
        QVERIFY(eventually([&] { return m_session->canvas()->selection().nodes == QStringList("cache"); }));
        QVERIFY(m_session->clickNode("store"));
        QCOMPARE(selectedIn(view), QStringList("store"));
        VERIFY_ACCESSIBLE(m_session->window(), "outline-console");
        QVERIFY(clickRow(view, "shop_url"));
        QCOMPARE(m_session->console()->deployment()->pick().output, "shop_url");
        QVERIFY(clickRow(view, "site.yaml"));
        QVERIFY(
            m_session->part<QPlainTextEdit>("deployedSource")->toPlainText().contains(u"type: shop.Site"));
    }

    void theFileTreeOpensScriptsAndOtherBlueprints()
    {
        const QString other = writeFile(m_user->path("shop/other.yaml"), "node_templates: {}\n");
        writeFile(m_user->path("shop/playbook.yaml"), "- hosts: all\n");
        pressKey(Qt::Key_8, Qt::AltModifier);
        QVERIFY(openInTree("playbook.yaml"));
        QVERIFY(eventually([&] { return sourceInFront() == u"playbook.yaml"; }));
        QVERIFY(openInTree("scripts"));
        QVERIFY(openInTree("warm_cache.sh"));
        QVERIFY(eventually([&] { return sourceInFront() == u"warm_cache.sh"; }));
        VERIFY_ACCESSIBLE(m_session->window(), "file-tree");
        QVERIFY(openInTree("other.yaml"));
        QVERIFY(eventually([&] { return m_session->document()->path() == other; }));
    }

    void theFinderFindsInputsOutputsAndFiles()
    {
        QVERIFY(find("listen", "listen_port"));
        QCOMPARE(m_session->document()->selection().definition.name, "listen_port");
        QVERIFY(find("shop_u", "shop_url"));
        QCOMPARE(m_session->views().source->currentEditor()->textCursor().blockNumber(), 9);
        QVERIFY(find("site.ya", "site.yaml"));
        QCOMPARE(sourceInFront(), "site.yaml");
        QVERIFY(find("warm", "warm_cache.sh"));
        QVERIFY(eventually([&] { return sourceInFront() == u"warm_cache.sh"; }));
    }
};

CYANO_TEST(OutlineTest)
#include "outline_test.moc"
