#include "tests/e2e/session/audit.h"
#include "tests/e2e/window/project.h"
#include "tests/support/testing.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/source/source_view.h"
#include "ui/shell/window/file_banner.h"
#include "ui/shell/window/starters.h"

#include <QAbstractButton>
#include <QDialog>
#include <QMenu>
#include <QMenuBar>

using namespace cyano;
using namespace cyano::test;

/// Where the window puts its panels, warnings and buttons.
class ArrangementTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    QString m_path;

    static QRect placeOnScreen(const QWidget *widget)
    {
        return {widget->mapToGlobal(QPoint()), widget->size()};
    }

    static bool sourceIsBeside(const Session &session)
    {
        const QRect canvas = placeOnScreen(session.views().canvas);
        const QRect source = placeOnScreen(session.views().source);
        return session.views().source->isVisible() && source.left() > canvas.right()
               && source.bottom() == canvas.bottom() && canvas.width() > 300;
    }

    static bool cancelComesBefore(const Session &session, const QString &button)
    {
        const QDialog *dialog = session.dialog();
        return dialog && findButton(dialog, button)
               && placeOnScreen(findButton(dialog, "Cancel")).right()
                      < placeOnScreen(findButton(dialog, button)).left()
               && session.answer("Cancel") && session.settle();
    }

private slots:
    void noTwoEntriesOfAMenuShareALetter()
    {
        const Session session({m_path});
        QVERIFY(session.settle());
        QStringList clashes;
        for (QMenu *menu : session.window()->menuBar()->findChildren<QMenu *>()) {
            emit menu->aboutToShow();
            QHash<QKeySequence, QString> taken;
            for (const QAction *entry : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(entry->text());
                if (!key.isEmpty() && taken.contains(key))
                    clashes.append(taken[key] + " and " + entry->text());
                taken.insert(key, entry->text());
            }
        }
        QCOMPARE(clashes.join("; "), QString());
    }

    void init()
    {
        m_user.reset();
        m_user = std::make_unique<FreshUser>();
        m_path = writeProject(m_user->path("shop"));
    }

    void theCanvasHasMostOfASmallWindow()
    {
        const Session session({m_path}, {1280, 720});
        QVERIFY(session.settle());
        const QWidget *canvas = session.views().canvas;
        const QWidget *page = session.window()->findChild<ui::DesignPage *>();
        VERIFY_ACCESSIBLE(session.window(), "small-window");
        QVERIFY(2 * canvas->width() * canvas->height() > page->width() * page->height());
        const int height = canvas->height();
        QVERIFY(clickTabOf(session.window(), "Source"));
        QVERIFY(eventually(
            [&] { return session.views().source->isVisible() && session.views().source->height() > 120; }));
        QVERIFY(clickButton(session.window(), "Fold or Unfold Source and Problems"));
        QVERIFY(eventually([&] { return canvas->height() == height; }));
        QVERIFY(session.appendToSource("# typed"));
    }

    void theSourceSitsBesideTheCanvasAndStaysThere()
    {
        {
            const Session session({m_path}, {1280, 720});
            QVERIFY(session.settle());
            QVERIFY(clickButton(session.window(), "Source Beside the Canvas"));
            photograph(session.window(), "source-beside");
            QVERIFY(eventually([&] { return sourceIsBeside(session); }));
            QVERIFY(session.window()->close());
        }
        const Session session({m_path}, {1280, 720});
        QVERIFY(session.settle());
        QVERIFY(eventually([&] { return sourceIsBeside(session); }));
        pressKey(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(eventually([&] {
            return placeOnScreen(session.views().source).top()
                       > placeOnScreen(session.views().canvas).bottom()
                   && session.views().canvas->width() > 700;
        }));
    }

    void aFloatedPanelHasAFrameAndGoesWithItsPage()
    {
        const Session session({m_path});
        QVERIFY(session.settle());
        auto *panel = session.window()->findChild<ui::Panel *>("inspector");
        QTest::mouseDClick(panel, Qt::LeftButton, {}, {panel->width() / 2, 10});
        QVERIFY(panel->isFloating());
        photograph(panel, "floating-panel");
        QCOMPARE(panel->grab().toImage().pixelColor(0, 100), ui::theme::color(ui::Role::Edge));
        QVERIFY(session.chooseMenu("View", "Deployments"));
        QVERIFY(!panel->isVisible());
        QVERIFY(session.chooseMenu("View", "Design"));
        QVERIFY(panel->isVisible());
        QVERIFY(clickButton(panel, "Put Inspector Back in the Window"));
        QVERIFY(!panel->isFloating());
    }

    void aWarningLeavesTheCanvasItsRoom()
    {
        const Session session({m_path}, {1280, 720});
        QVERIFY(session.appendToSource("# mine"));
        const QRect before = placeOnScreen(session.views().canvas);
        writeFile(m_path, readFile(m_path) + "# theirs");
        QVERIFY(eventually([&] { return session.views().banner->isVisible(); }));
        VERIFY_ACCESSIBLE(session.window(), "file-warning");
        QCOMPARE(placeOnScreen(session.views().canvas), before);
        QVERIFY(!placeOnScreen(session.views().banner).intersects(before));
        QVERIFY(clickButton(session.window(), "Reload"));
        QVERIFY(session.document()->text().endsWith(u"# theirs"));
    }

    void cancelComesBeforeTheMainButton()
    {
        writeFile(m_path, readFile(m_path) + "groups: { all: { members: [store, cache] } }\n");
        const Session session({m_path});
        QVERIFY(session.appendToSource("# mine"));
        pressKey(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(cancelComesBefore(session, "Create"));
        pressKey(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(cancelComesBefore(session, "Save"));
        QVERIFY(session.clickNode("store"));
        pressKey(Qt::Key_Delete);
        QVERIFY(cancelComesBefore(session, "Delete"));
    }

    void eachExampleHasItsOwnIcon()
    {
        QSet<QString> icons;
        for (const ui::Starter &example : ui::examples()) {
            QVERIFY2(QFile::exists(":/icons/" + example.icon + ".svg"), qPrintable(example.title));
            icons.insert(example.icon);
        }
        QCOMPARE(icons.size(), ui::examples().size());
    }
};

CYANO_TEST(ArrangementTest)
#include "arrangement_test.moc"
