#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/console_user.h"
#include "tests/e2e/session/names.h"
#include "tests/e2e/session/shop.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/shell/window/starters.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QQuickItem>
#include <QQuickWidget>
#include <QTabBar>

using namespace cyano;
using namespace cyano::test;

class WindowAccessibilityTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        m_faults.removeDuplicates();
        for (const QString &fault : std::as_const(m_faults))
            qWarning().noquote() << fault;
        QCOMPARE(std::exchange(m_faults, {}).size(), 0);
    }

    void theAuditFindsWhatItLooksFor()
    {
        QWidget window;
        auto *layout = new QVBoxLayout(&window);
        auto *pale = new QLabel("Hard to read");
        pale->setPalette(QPalette(Qt::lightGray, {}, {}, {}, {}, Qt::lightGray, {}, Qt::white, Qt::white));
        layout->addWidget(pale);
        layout->addWidget(new QPushButton);
        QVERIFY(showWindow(&window));
        const QStringList faults = faultsOf(&window);
        QCOMPARE(faults.filter("Button without a name").size(), 1);
        QCOMPARE(faults.filter("light theme: Hard to read").size(), 1);
    }

    void welcomeAndItsDialogs()
    {
        const FreshUser home;
        const ConsoleUser user;
        QTRY_VERIFY_WITH_TIMEOUT(controlsOf(user.window()).contains("Button: New blueprint"), patienceMs);
        audit(user.window());
        for (const auto &[menu, entry] : {std::pair<QString, QString>("File", "New Blueprint…"),
                                          {"File", "Plugin Library…"},
                                          {"Edit", "Settings…"},
                                          {"Help", "Manual"},
                                          {"Help", "About Cyanotype"}}) {
            QVERIFY2(user.chooseMenu(menu, entry), qPrintable(entry));
            QVERIFY2(auditDialog(user), qPrintable(entry));
        }
    }

    void theFirstExampleOpensByKeysInASmallWindow()
    {
        const FreshUser home;
        const ConsoleUser user({}, {900, 480});
        QVERIFY(user.press(Qt::Key_Shift));
        const auto *page = user.window()->findChild<QQuickWidget *>();
        QVERIFY(page);
        const auto tabTo = [&](const QString &name, Qt::Key key) {
            for (int stop = 0; stop < 40; ++stop) {
                // Cards have no places until the page has been drawn.
                page->grabFramebuffer();
                pressKey(key);
                const QQuickItem *card = page->quickWindow()->activeFocusItem();
                if (card && card->property("text").toString() == name)
                    return page->rect().contains(card->mapRectToScene(card->boundingRect()).toRect());
            }
            return false;
        };
        QVERIFY(tabTo(ui::examples().last().title, Qt::Key_Tab));
        QVERIFY(tabTo("Hello", Qt::Key_Backtab));
        pressKey(Qt::Key_Return);
        QVERIFY(user.settle());
        QVERIFY(user.document()->blueprint()->nodes.contains("web"));
    }

    void designer()
    {
        const FreshUser home;
        const ConsoleUser user({*ui::copyStarter(":/templates/openstack", home.path("shop"))});
        QVERIFY(user.settle());
        QVERIFY(controlsOf(user.window()).contains("ListItem: server"));
        auditEveryTab(user.window());
        QVERIFY(user.clickNode("server") && user.settle());
        auditEveryTab(user.window());
        QVERIFY(user.clickEdge({"server", 0}) && user.settle());
        auditEveryTab(user.window());

        for (const Qt::Key key : {Qt::Key_A, Qt::Key_C, Qt::Key_M, Qt::Key_F2, Qt::Key_Slash}) {
            QVERIFY(user.clickNode("server") && user.settle());
            pressKey(key);
            audit(QApplication::focusWidget()->window());
            pressKey(Qt::Key_Escape);
        }
        QVERIFY(user.clickNode("router") && user.press(Qt::Key_Delete) && auditDialog(user) && user.settle());
        QVERIFY(user.press(Qt::Key_F5) && auditDialog(user));

        const QString slipped = QString(user.document()->text()).replace("target: router", "target: ruoter");
        QVERIFY(user.document()->replaceText("Typing", slipped) && user.settle());
        auditEveryTab(user.window());
        pressKey(Qt::Key_4, Qt::AltModifier);
        pressKey(Qt::Key_H, Qt::ControlModifier);
        typeText("server");
        audit(user.window());
        pressKey(Qt::Key_K, Qt::ControlModifier);
        typeText("port");
        audit(user.window());
    }

    void console()
    {
        const FreshUser home;
        const ConsoleUser user({writeShop(home.path("shop"))});
        const QString held = writeFile(home.path("shop/hold-orders-configure"), {});
        writeFile(home.path("shop/fail-shop-establish"), {});
        QVERIFY(user.deploy() && user.nodeShows("orders", "Configuring"));
        audit(user.window());
        QVERIFY(QFile::remove(held) && user.waitForRun(1));
        QVERIFY(controlsOf(user.window()).contains("ListItem: shop to orders"));
        auditEveryTab(user.window());
        QVERIFY(user.clickNode("shop"));
        auditEveryTab(user.window());
        QVERIFY(user.clickNode("orders") && user.chooseOnCanvas({"Heal…"}) && auditDialog(user));
        QVERIFY(clickButton(user.window(), "Uninstall") && auditDialog(user));
        QVERIFY(clickButton(user.window(), "All deployments") && user.quickItem("overview", "shop"));
        audit(user.window());
    }

private:
    void audit(QWidget *window) { m_faults += faultsOf(window); }

    void auditEveryTab(QWidget *window)
    {
        audit(window);
        const QList<QTabBar *> found = window->findChildren<QTabBar *>();
        for (const QPointer<QTabBar> &bar : QList<QPointer<QTabBar>>(found.begin(), found.end())) {
            if (!bar || !bar->isVisible())
                continue;
            const int first = bar->currentIndex();
            for (int tab = 0; tab < bar->count(); ++tab) {
                if (tab == first || !bar->isTabVisible(tab))
                    continue;
                bar->setCurrentIndex(tab);
                QTest::qWait(0);
                audit(window);
            }
            bar->setCurrentIndex(first);
        }
    }

    /// And closes it.
    bool auditDialog(const Session &session)
    {
        QPointer<QDialog> dialog;
        const auto hasKeys = [&] {
            // Not all of them are modal.
            for (QDialog *each : session.window()->findChildren<QDialog *>()) {
                if (each->isVisible())
                    (dialog = each)->activateWindow();
            }
            return dialog && QApplication::activeWindow() == dialog;
        };
        if (!eventually(hasKeys))
            return false;
        auditEveryTab(dialog);
        pressKey(Qt::Key_Escape);
        return eventually([&] { return !dialog || !dialog->isVisible(); });
    }

    QStringList m_faults;
};

CYANO_TEST(WindowAccessibilityTest)
#include "window_test.moc"
