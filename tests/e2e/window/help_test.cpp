#include "core/base/language.h"
#include "tests/e2e/session/session.h"
#include "tests/support/testing.h"
#include "ui/common/theme/panel.h"
#include "ui/common/theme/theme.h"
#include "ui/shell/help/page_view.h"

#include <QComboBox>
#include <QListWidget>
#include <QMenuBar>
#include <QTabWidget>

using namespace cyano;
using namespace cyano::test;

class HelpTest : public QObject
{
    Q_OBJECT

    FreshUser m_user;

    static bool openHello(const Session &session)
    {
        return session.clickWelcomeCard("Hello") && session.settle();
    }

private slots:
    void cleanup() { useNeutralLanguage(); }

    void theManualOpensOfflineAndIsSearched()
    {
        const Session session;
        QVERIFY(openHello(session));
        QTest::keyClick(session.window(), Qt::Key_F1);
        QVERIFY(eventually([&] { return qobject_cast<QDialog *>(QApplication::activeWindow()); }));
        auto *page = QApplication::activeWindow()->findChild<ui::PageView *>();
        QVERIFY(page->toPlainText().startsWith(u"Manual"));

        QTest::keyClicks(QApplication::focusWidget(), "host_string");
        QCOMPARE(page->source().fileName(), "fabric.md");
        QCOMPARE(page->textCursor().selectedText(), "host_string");

        page->setSource(QUrl("agents.md#dialling-back"));
        const QTextCursor heading = page->document()->find(QRegularExpression("^Dialling back$"));
        QVERIFY(eventually([&] { return page->viewport()->rect().contains(page->cursorRect(heading)); }));
        QCOMPARE(page->window()->findChild<QListWidget *>()->currentItem()->text(), "Agents");
    }

    void aboutShowsTheLicences()
    {
        const Session session;
        QVERIFY(session.chooseMenu("Help", "About Cyanotype"));
        const QDialog *about = session.dialog();
        QVERIFY(about);
        QVERIFY(about->findChild<ui::PageView *>()->toPlainText().contains(u"libssh2"));
        QVERIFY(about->findChild<QTabWidget *>()
                    ->widget(1)
                    ->property("plainText")
                    .toString()
                    .contains(u"Apache License"));
    }

    void thePaletteListsOnlyCommandsAndRunsOne()
    {
        const Session session;
        QVERIFY(openHello(session));
        QTest::keyClick(session.window(), Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto *popup = qobject_cast<QAbstractItemView *>(QApplication::activePopupWidget());
        QVERIFY(popup);
        QCOMPARE(popup->model()->index(0, 0).data().toString(), "New Blueprint");
        QTest::keyClicks(popup, "dark");
        QTest::keyClick(popup, Qt::Key_Return);
        QVERIFY(eventually([] { return ui::Theme::instance()->isDark(); }));
    }

    void settingsAreKept()
    {
        {
            const Session session;
            QVERIFY(openHello(session));
            auto *panel = session.window()->findChild<ui::DesignPage *>()->findChild<ui::Panel *>();
            panel->close();
            QTest::keyClick(session.window(), Qt::Key_Comma, Qt::ControlModifier);
            QDialog *dialog = session.dialog();
            QVERIFY(dialog);
            QTest::keyClicks(dialog->findChild<QComboBox *>("theme"), "L");
            QCOMPARE(ui::Theme::instance()->mode(), ui::Theme::Mode::Light);
            QTest::keyClicks(dialog->findChild<QComboBox *>("language"), "D");
            auto *folder = dialog->findChild<QLineEdit *>("folder");
            folder->setFocus();
            folder->selectAll();
            QTest::keyClicks(folder, "~/my work");
            QTest::keyClick(folder, Qt::Key_Tab);
            QVERIFY(session.answer("Reset the Window Layout"));
            QVERIFY(panel->isVisible());
        }
        QCOMPARE(ui::Settings().projectsFolder(), QDir::homePath() + "/my work");
        useLanguage(ui::Settings().language());
        const Session session;
        QCOMPARE(session.window()->menuBar()->actions().first()->text(), "&Datei");
    }
};

CYANO_TEST(HelpTest)

#include "help_test.moc"
