#include "core/base/language.h"
#include "tests/e2e/languages/fit.h"
#include "tests/e2e/session/console_user.h"
#include "tests/e2e/session/shop.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/console/pages/deploy_dialog.h"
#include "ui/console/pages/run_commands.h"
#include "ui/console/pages/update_dialog.h"
#include "ui/shell/manager/managers.h"
#include "ui/shell/manager/target_button.h"
#include "ui/shell/window/starters.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>
#include <QThreadPool>

using namespace cyano;
using namespace cyano::test;

namespace {

/// The window as the program makes it, with its Target button.
class SmallWindow : public ConsoleUser
{
public:
    explicit SmallWindow(const QStringList &files)
        : ConsoleUser(files, smallScreen),
          m_managers(new ui::Managers({.offline = true}, [] { return std::unique_ptr<targets::Target>(); }))
    {
        new ui::TargetButton(m_managers, window(), workspace());
        m_managers->setParent(window());
    }

    /// Whatever the language calls it.
    QAction *command(ui::RunCommands::Command which) const
    {
        return console()->findChild<ui::RunCommands *>()->action(which);
    }

    bool trigger(ui::RunCommands::Command which) const
    {
        if (!eventually([&] { return command(which)->isVisible(); }))
            return false;
        command(which)->trigger();
        return true;
    }

    bool turnPage(Qt::Key key) const
    {
        window()->activateWindow();
        if (!eventually([this] { return QApplication::activeWindow() == window(); }))
            return false;
        QTest::keyClick(window(), key, Qt::ControlModifier);
        return true;
    }

    bool pressMainButton() const
    {
        QPushButton *main = nullptr;
        const auto isReady = [&] {
            for (QPushButton *button : dialog()->findChildren<QPushButton *>())
                main = button->isDefault() ? button : main;
            return main && main->isEnabled();
        };
        if (!dialog() || !eventually(isReady))
            return false;
        QTest::mouseClick(main, Qt::LeftButton);
        return true;
    }

    bool preflightHasAnswered() const
    {
        return dialog() && eventually([this] {
                   return !dialog()->findChild<QLabel *>("preflight")->text().endsWith(u'…');
               });
    }

private:
    ui::Managers *m_managers;
};

} // namespace

/// Every page and dialog, in every language, with the translations that are compiled in.
class SmallScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("language");
        QVERIFY(languages().size() >= 3);
        for (const Language &language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void init()
    {
        QFETCH_GLOBAL(QString, language);
        QThreadPool::globalInstance()->waitForDone();
        useLanguage(m_language = language);
    }

    void cleanup()
    {
        QThreadPool::globalInstance()->waitForDone();
        useLanguage("en");
        m_misfits.removeDuplicates();
        for (const QString &misfit : std::as_const(m_misfits))
            qWarning().noquote() << misfit;
        QCOMPARE(std::exchange(m_misfits, {}).size(), 0);
    }

    void theCheckFindsWhatItLooksFor()
    {
        QWidget window;
        auto *label = new QLabel("Far too long for its room", &window);
        label->setFixedWidth(30);
        QVERIFY(showWindow(&window, {1300, 100}));
        QCOMPARE(misfitsOf(&window),
                 QStringList({"1300x100: ", "Cut off in a QLabel: Far too long for its room"}));
    }

    void welcome()
    {
        const FreshUser home;
        const SmallWindow user({});
        QVERIFY(user.press(Qt::Key_Shift));
        check(user.window(), "welcome");
        QVERIFY(user.turnPage(Qt::Key_3));
        check(user.window(), "no-deployments");
    }

    void designerAndItsDialogs()
    {
        const FreshUser home;
        const SmallWindow user({*ui::copyStarter(":/templates/openstack", home.path("shop"))});
        QVERIFY(user.settle());
        checkEveryTab(user.window(), "designer");
        user.views().canvas->setFocus();
        QVERIFY(user.clickNode("server") && user.settle());
        checkEveryTab(user.window(), "node");
        QVERIFY(user.clickNode("router") && user.press(Qt::Key_Delete) && user.dialog()
                && checkDialogs(user) == 1);

        int dialogs = 0;
        for (const QAction *title : user.window()->menuBar()->actions()) {
            QMenu *menu = QMenu::menuInAction(title);
            for (const QPointer<QAction> &entry : guarded(menu ? menu->actions() : QList<QAction *>())) {
                if (!entry || !entry->isEnabled() || !entry->isVisible() || !entry->text().contains(u'…'))
                    continue;
                entry->trigger();
                dialogs += checkDialogs(user);
            }
        }
        QVERIFY(dialogs + checkDialogs(user) >= 6);
        QVERIFY(user.press(Qt::Key_F1) && eventually([&] { return checkDialogs(user) == 1; }));

        const QString slipped = QString(user.document()->text()).replace("target: router", "target: ruoter");
        QVERIFY(user.document()->replaceText("Typing", slipped) && user.settle());
        checkEveryTab(user.window(), "problems");
    }

    void consoleAndItsDialogs()
    {
        using enum ui::RunCommands::Command;
        const FreshUser home;
        const SmallWindow user({writeShop(home.path("shop"))});
        const QString failing = writeFile(home.path("shop/fail-shop-establish"), {});
        QVERIFY(user.settle() && user.press(Qt::Key_F5) && user.preflightHasAnswered());
        check(user.dialog(), "deploy");
        user.dialog()->findChild<QCheckBox *>("pauseAtStart")->click();
        QVERIFY(user.pressMainButton() && eventually([&] { return user.command(Step)->isVisible(); }));
        check(user.window(), "paused");
        QVERIFY(user.trigger(Continue) && user.waitForRun(1) && user.clickNode("shop"));
        checkEveryTab(user.window(), "failed");
        // As if it had revisions, agents, a plan and warnings.
        for (QTabBar *bar : user.part<ui::Panel>("log")->findChildren<QTabBar *>()) {
            for (int tab = 0; tab < bar->count(); ++tab)
                bar->setTabVisible(tab, true);
            bar->updateGeometry();
        }
        checkEveryTab(user.window(), "all-panels");
        QVERIFY(user.trigger(Replay));
        check(user.window(), "replay");
        QVERIFY(user.turnPage(Qt::Key_3));
        QVERIFY(user.quickItem("overview", "shop"));
        check(user.window(), "overview");

        QVERIFY(user.turnPage(Qt::Key_1));
        QVERIFY(user.settle() && eventually([&] {
                    return findButton(user.window(),
                                      QCoreApplication::translate("cyano::ui::TopBar", "Update"));
                }));
        check(user.window(), "deployed");
        QVERIFY(user.press(Qt::Key_F5) && user.preflightHasAnswered()
                && qobject_cast<ui::UpdateDialog *>(user.dialog()));
        for (QCheckBox *box : user.dialog()->findChildren<QCheckBox *>()) {
            if (box->parent()->inherits("cyano::ui::UpdateOptions"))
                box->click();
        }
        QCOMPARE(checkDialogs(user), 1);
    }

    void aRehearsalAndAnUninstall()
    {
        using enum ui::RunCommands::Command;
        const FreshUser home;
        const SmallWindow user({writeFile(home.path("web/blueprint.yaml"),
                                          "tosca_definitions_version: cloudify_dsl_1_4\n"
                                          "imports: [cloudify/types/types.yaml]\n"
                                          "node_templates: {web: {type: cloudify.nodes.Root}}\n")});
        QVERIFY(user.settle() && user.press(Qt::Key_F5) && user.answer(ui::LaunchDialog::tr("Rehearse")));
        QVERIFY(eventually([&] { return user.command(EndRehearsal)->isVisible(); }));
        check(user.window(), "rehearsed");
        QVERIFY(user.trigger(EndRehearsal));
        QVERIFY(user.turnPage(Qt::Key_1));
        QVERIFY(user.settle() && user.press(Qt::Key_F5) && user.pressMainButton());
        QVERIFY(eventually([&] { return !QApplication::activeModalWidget(); }) && user.waitForRun(1));
        check(user.window(), "installed");
        QVERIFY(user.trigger(Uninstall) && user.preflightHasAnswered());
        check(user.dialog(), "uninstall");
        QVERIFY(user.answer(user.dialog()->windowTitle().section(u" · "_qs, 0, 0)) && user.waitForRun(2));
        check(user.window(), "uninstalled");
        QVERIFY(user.trigger(Remove) && user.dialog());
        check(user.dialog(), "remove");
        QVERIFY(user.answer(ui::RunCommands::tr("Remove")));
        QVERIFY(clickButton(user.window(), ui::Console::tr("Removed Deployments")) && user.dialog());
        QCOMPARE(checkDialogs(user), 1);
    }

private:
    template <typename T>
    static QList<QPointer<T>> guarded(const QList<T *> &objects)
    {
        return {objects.begin(), objects.end()};
    }

    void check(QWidget *window, const QString &name)
    {
        for (const QString &misfit : misfitsOf(window))
            m_misfits.append(name + ": " + misfit);
        photograph(window, "small-" + m_language + u'-' + name);
    }

    void checkEveryTab(QWidget *window, const QString &name)
    {
        check(window, name);
        for (const QPointer<QTabBar> &bar : guarded(window->findChildren<QTabBar *>())) {
            if (!bar || !bar->isVisible())
                continue;
            const int first = bar->currentIndex();
            for (int tab = 0; bar && tab < bar->count(); ++tab) {
                if (tab != first && bar->isTabVisible(tab)) {
                    bar->setCurrentIndex(tab);
                    m_misfits += misfitsOf(window);
                }
            }
            if (bar)
                bar->setCurrentIndex(first);
        }
    }

    /// Checks and closes all other windows, and counts them. File dialogs are the system's.
    int checkDialogs(const Session &session)
    {
        QTest::qWait(0);
        int count = 0;
        for (const QPointer<QWidget> &other : guarded(QApplication::topLevelWidgets())) {
            if (!other || !other->isVisible() || other == session.window())
                continue;
            // A dialog that finishes its work closes itself, and must outlast the check.
            const bool goesOnClose = other->testAttribute(Qt::WA_DeleteOnClose);
            other->setAttribute(Qt::WA_DeleteOnClose, false);
            if (!qobject_cast<QFileDialog *>(other)) {
                checkEveryTab(other, QString::fromLatin1(other->metaObject()->className()).section(u':', -1));
                ++count;
            }
            if (other)
                other->close();
            if (other && goesOnClose)
                other->deleteLater();
        }
        return count;
    }

    QString m_language;
    QStringList m_misfits;
};

CYANO_TEST(SmallScreenTest)
#include "small_screen_test.moc"
