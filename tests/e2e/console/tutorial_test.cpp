#include "tests/e2e/difference/reading.h"
#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/source/source_editor.h"
#include "ui/common/source/source_view.h"
#include "ui/designer/inspector/inspector.h"

#include <QAbstractButton>
#include <QDialog>
#include <QTabBar>
#include <QTextBlock>

namespace cyano::test {

/// Follows docs/tutorial.md. Every name, key and text comes from the page, so that the two cannot drift.
class TutorialTest : public QObject
{
    Q_OBJECT

    /// What the numbered steps have in bold or as code, in the order of reading.
    QStringList m_words;

    void readSteps();
    QString next() { return m_words.isEmpty() ? QString("(the page has ended)") : m_words.takeFirst(); }
    void pressNext();
    [[nodiscard]] bool openInspectorTab(const ConsoleUser &user);
    [[nodiscard]] bool addNode(const ConsoleUser &user);
    [[nodiscard]] bool writeScript(const ConsoleUser &user);
    [[nodiscard]] bool nodeSays(const ConsoleUser &user);
    [[nodiscard]] bool previewMarks(const ConsoleUser &user);
    static bool hasSucceeded(const ConsoleUser &user, int runs);

private slots:
    void theWelcomePageAndTheHelpMenuLeadToIt();
    void everyStepWorks();
};

void TutorialTest::readSteps()
{
    static const QRegularExpression step(R"(^\d+\. .*(\n +.*)*)", QRegularExpression::MultilineOption);
    static const QRegularExpression marked(R"(\*\*(.+?)\*\*|`(.+?)`)");
    const QString page = QString::fromUtf8(readFile(":/docs/tutorial.md"));
    for (const QRegularExpressionMatch &found : step.globalMatch(page)) {
        const QString text = found.captured().simplified();
        for (const QRegularExpressionMatch &word : marked.globalMatch(text))
            m_words.append(word.captured(1) + word.captured(2));
    }
}

void TutorialTest::pressNext()
{
    const QKeyCombination keys = QKeySequence(next())[0];
    pressKey(keys.key(), keys.keyboardModifiers());
}

bool TutorialTest::openInspectorTab(const ConsoleUser &user)
{
    const QString title = next();
    auto *tabs = user.views().inspector->findChild<QTabBar *>("inspectorTabs");
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) == title) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
            return user.settle();
        }
    }
    return false;
}

bool TutorialTest::addNode(const ConsoleUser &user)
{
    if (!user.settle() || user.dragIn("cloudify.nodes." + next()).isEmpty())
        return false;
    pressNext();
    const QString name = next();
    typeText(name + u'\n');
    return eventually([&] { return user.document()->blueprint()->nodes.contains(name); }) && user.settle();
}

bool TutorialTest::writeScript(const ConsoleUser &user)
{
    if (!user.clickNode(next()) || !user.settle() || !openInspectorTab(user)
        || !user.clickInInspector("new:interfaces.cloudify.interfaces.lifecycle." + next()))
        return false;
    const QString script = QFileInfo(user.document()->path()).dir().filePath(next());
    const auto editor = [&] { return user.views().source->currentEditor(); };
    if (!eventually([&] { return editor()->toPlainText().toUtf8() == readFile(script); }) || !user.settle())
        return false;
    QTest::mouseClick(editor()->viewport(), Qt::LeftButton);
    pressNext();
    const QString line = next();
    typeText(line);
    return user.settle() && editor()->toPlainText().endsWith(u'\n' + line);
}

bool TutorialTest::nodeSays(const ConsoleUser &user)
{
    const QString node = next();
    return user.nodeShows(node, next());
}

bool TutorialTest::previewMarks(const ConsoleUser &user)
{
    if (!clickButton(user.window(), next()) || !user.answer(next()))
        return false;
    const QString node = next();
    const ui::DifferenceView *view = differenceIn(user);
    return view && marksOn(view->canvas()) == node + u' ' + next();
}

bool TutorialTest::hasSucceeded(const ConsoleUser &user, int runs)
{
    return user.waitForRun(runs) && eventually([&] {
               return user.deployment().executions.last().status == model::Status::Terminated;
           });
}

void TutorialTest::theWelcomePageAndTheHelpMenuLeadToIt()
{
    const FreshUser home;
    for (const bool byMenu : {false, true}) {
        const Session user;
        QVERIFY(byMenu ? user.chooseMenu("Help", "Tutorial") : user.clickWelcomeCard("Tutorial"));
        QVERIFY(eventually([&] {
            const auto *page = user.window()->findChild<QTextBrowser *>();
            return page && page->isVisible() && page->toPlainText().startsWith(u"Tutorial");
        }));
        photograph(user.window()->findChild<QTextBrowser *>()->window(), "tutorial-page");
    }
}

void TutorialTest::everyStepWorks()
{
    const FreshUser home;
    const ConsoleUser user;
    readSteps();

    // Draw a blueprint.
    QVERIFY(user.clickWelcomeCard(next()) && user.dialog());
    QCOMPARE(user.dialog()->findChild<QListWidget *>()->currentItem()->text(), next());
    typeText(next());
    QVERIFY(user.answer(next()));
    QVERIFY(addNode(user));
    QVERIFY(addNode(user));
    const QString source = next();
    const QString target = next();
    QVERIFY(user.wire(source, target, next()));
    QVERIFY(writeScript(user));
    QVERIFY(writeScript(user));
    QCOMPARE(user.document()->diagnostics().size(), 0);
    photograph(user.window(), "tutorial-drawn");

    // Deploy it.
    QVERIFY(clickButton(user.window(), next()) && user.dialog());
    photograph(user.dialog(), "tutorial-deploy");
    QVERIFY(user.answer(next()));
    QVERIFY(nodeSays(user) && user.logShows(next()) && hasSucceeded(user, 1));
    QVERIFY(user.settle() && user.clickNode(next()));
    const QString property = next();
    QVERIFY(user.treeShows("runtimeProperties", property, next()));

    // Break it.
    QVERIFY(clickButton(user.window(), next()));
    QVERIFY(addNode(user));
    QVERIFY(writeScript(user));
    QVERIFY(previewMarks(user) && user.answer(next()));
    QVERIFY(nodeSays(user) && user.logShows(next()) && user.waitForRun(2));
    photograph(user.window(), "tutorial-broken");

    // Mend it.
    QVERIFY(user.settle() && clickButton(user.window(), next()));
    const QString mistake = next();
    QVERIFY(eventually([&] {
        const ui::SourceEditor *editor = user.views().source->currentEditor();
        return editor->hasFocus() && editor->textCursor().block().text().startsWith(mistake);
    }));
    for (qsizetype letter = 0; letter < mistake.size(); ++letter)
        pressKey(Qt::Key_Delete);
    typeText(next());
    QVERIFY(clickButton(user.window(), next()));
    QVERIFY(nodeSays(user) && user.logShows(next()) && hasSucceeded(user, 2));

    // Update it.
    QVERIFY(clickButton(user.window(), next()) && user.settle() && user.clickNode(next()));
    QVERIFY(user.settle() && openInspectorTab(user));
    const QString field = "properties." + next();
    QVERIFY(user.fillIn(field, next()));
    QVERIFY(previewMarks(user));
    const QString replaced =
        std::ranges::find(user.deployment().instances, source, &model::Instance::node)->id;
    QVERIFY(user.answer(next() + u' ' + replaced));
    QVERIFY(user.logShows(next()) && hasSucceeded(user, 3));

    // Remove it.
    QVERIFY(user.settle() && clickButton(user.window(), next()) && user.answer(next()));
    QVERIFY(nodeSays(user) && hasSucceeded(user, 4));
    QVERIFY(user.settle() && clickButton(user.window(), next()) && user.answer(next()));
    QVERIFY(eventually([&] { return findButton(user.window(), "Removed Deployments") != nullptr; }));
    QCOMPARE(m_words, QStringList());
    QVERIFY(QFileInfo::exists(home.path("Documents/Cyanotype/shop/blueprint.yaml")));
}

CYANO_TEST(TutorialTest)

} // namespace cyano::test

#include "tutorial_test.moc"
