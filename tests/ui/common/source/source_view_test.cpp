#include "tests/support/testing.h"
#include "tests/ui/support/gui.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/source/source_editor.h"
#include "ui/common/source/source_view.h"

#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTabBar>
#include <QTextBlock>
#include <QToolTip>
#include <QUndoStack>

using namespace cyano;
using namespace cyano::test;

namespace {

const QString original = QString(R"(tosca_definitions_version: cloudify_dsl_1_4
imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-openstack-plugin
inputs:
  image: { default: debian }
node_templates:
  # Keep the orders on their own disk.
  db_host:
    type: cloudify.nodes.openstack.Server
    properties:
      image: { get_input: image }
      flavor: m1.medium   # m1.small ran out of memory
      use_public_ip: true
  orders:
    type: cloudify.nodes.Database
    interfaces:
      cloudify.interfaces.lifecycle:
        create: create.sh
        start: |
          #!/bin/sh
          echo ready: yes
    relationships:
      - type: cloudify.relationships.contained_in
        target: db_host
)")
                             .replace(u'\n', "\r\n");

} // namespace

class SourceViewTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<OpenBlueprint> m_blueprint;
    std::unique_ptr<ui::SourceView> m_view;

    ui::Document *document() const { return m_blueprint->document(); }
    ui::SourceEditor *editor() const { return m_view->currentEditor(); }

    /// The point just after the first occurrence of some text.
    QPoint pointAfter(const QString &text) const
    {
        const int offset = int(editor()->source()->text().indexOf(text) + text.size());
        return editor()->cursorRect(editor()->cursorFor(offset, offset)).center();
    }

    void clickAfter(const QString &text, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(editor()->viewport(), Qt::LeftButton, modifiers, pointAfter(text));
    }

    QColor colourOf(const QString &text) const
    {
        const QTextCursor found = editor()->document()->find(text);
        for (const QTextLayout::FormatRange &range : found.block().layout()->formats()) {
            if (range.start == found.selectionStart() - found.block().position())
                return range.format.foreground().color();
        }
        return {};
    }

private slots:
    void init()
    {
        m_blueprint = std::make_unique<OpenBlueprint>(
            original, QMap<QString, QString>{
                          {"create.sh", "#!/bin/bash\nif true; then\n  ctx logger info \"Hello\"\nfi\n"}});
        m_view = std::make_unique<ui::SourceView>(document());
        QVERIFY(showWindow(m_view.get(), {800, 580}));
        m_view->setFocus();
    }

    void cleanup()
    {
        m_view.reset();
        m_blueprint.reset();
    }

    void typesThroughTheUndoStackKeepingCrlf()
    {
        clickAfter("use_public_ip: true");
        typeText("\nresource_config:\nname: db");
        const QString typed =
            QString(original).replace("true\r\n", "true\r\n      resource_config:\r\n        name: db\r\n");
        QCOMPARE(document()->text(), typed);
        QVERIFY(document()->replaceText("Gesture", QString(typed).replace("m1.medium", "m1.large")));
        QVERIFY(editor()->toPlainText().contains(u"m1.large"));

        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(document()->text(), typed);
        QCOMPARE(document()->undoStack()->index(), 2);
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(document()->text(), original);
        QCOMPARE(editor()->toPlainText(), QString(original).remove(u'\r'));
    }

    void staysInStepUnderRandomKeys()
    {
        const QList<std::pair<Qt::Key, Qt::KeyboardModifiers>> keys = {{Qt::Key_X, {}},
                                                                       {Qt::Key_Space, {}},
                                                                       {Qt::Key_Return, {}},
                                                                       {Qt::Key_Backspace, {}},
                                                                       {Qt::Key_Delete, {}},
                                                                       {Qt::Key_Tab, {}},
                                                                       {Qt::Key_Down, {}},
                                                                       {Qt::Key_End, {}},
                                                                       {Qt::Key_Up, Qt::ShiftModifier},
                                                                       {Qt::Key_Down, Qt::ShiftModifier},
                                                                       {Qt::Key_Home, Qt::ControlModifier},
                                                                       {Qt::Key_End, Qt::ControlModifier},
                                                                       {Qt::Key_V, Qt::ControlModifier},
                                                                       {Qt::Key_Z, Qt::ControlModifier},
                                                                       {Qt::Key_Slash, Qt::ControlModifier}};
        QApplication::clipboard()->setText("é\n😀\r\n");
        QRandomGenerator random(1);
        for (int count = 0; count < 500; ++count) {
            const auto [key, modifiers] = keys[random.bounded(int(keys.size()))];
            pressKey(key, modifiers);
            QCOMPARE(document()->text(), editor()->toPlainText().replace(u'\n', "\r\n"));
        }
        document()->undoStack()->setIndex(0);
        QCOMPARE(document()->text(), original);
        QCOMPARE(editor()->toPlainText(), QString(original).remove(u'\r'));
    }

    void colours()
    {
        QCOMPARE(colourOf("flavor"), ui::theme::color(ui::Role::Accent));
        QCOMPARE(colourOf("get_input"), ui::theme::color(ui::Role::Function));
        QCOMPARE(colourOf("# m1.small"), ui::theme::color(ui::Role::SecondaryText));
        QCOMPARE(colourOf("echo ready"), QColor());
    }

    void sharesTheSelection()
    {
        clickAfter("m1.med");
        QTRY_COMPARE(document()->selection(), (ui::Selection{{"db_host"}}));
        clickAfter("target");
        QTRY_COMPARE(document()->selection(), (ui::Selection{{}, {{"orders", 0}}}));
        clickAfter("impo");
        QTRY_VERIFY(document()->selection().isEmpty());

        document()->select({{"db_host", "orders"}});
        QTRY_COMPARE(editor()->textCursor().block().text(), "  orders:");
        QCoreApplication::processEvents();
        QCOMPARE(document()->selection().nodes.size(), 2);
    }

    void completes()
    {
        clickAfter("use_public_ip: true");
        typeText("\nconfig");
        auto *completions = m_view->findChild<QListWidget *>("completions");
        QVERIFY(completions->isVisible());
        photograph(completions, "completions");
        QVERIFY(clickRow(completions, "agent_config"));
        typeText("{ get_in\t");
        pressKey(Qt::Key_Space, Qt::ControlModifier);
        typeText("\n }");
        QCOMPARE(document()->text(), QString(original).replace(
                                         "true\r\n", "true\r\n      agent_config: { get_input: image }\r\n"));
    }

    void marksAndFixesAProblem()
    {
        clickAfter("target: db_host");
        typeText("t");
        QVERIFY(waitForSnapshot(document()));
        const auto isSquiggle = [](const QTextEdit::ExtraSelection &each) {
            return each.format.underlineStyle() == QTextCharFormat::WaveUnderline
                   && each.cursor.selectedText() == u"db_hostt";
        };
        QVERIFY(std::ranges::any_of(editor()->extraSelections(), isSquiggle));
        photograph(m_view.get(), "source");
        pressKey(Qt::Key_Return, Qt::AltModifier);
        pressKey(Qt::Key_Return);
        QTRY_COMPARE(document()->text(), original);
    }

    void explainsOnHover()
    {
        QHelpEvent hover(QEvent::ToolTip, pointAfter("fla"),
                         editor()->viewport()->mapToGlobal(pointAfter("fla")));
        QApplication::sendEvent(editor()->viewport(), &hover);
        QVERIFY2(QToolTip::text().contains(u"Its size"), qPrintable(QToolTip::text()));
        QToolTip::hideText();
    }

    void goesToDefinitionsInTabs()
    {
        auto *tabs = m_view->findChild<QTabBar *>("sourceTabs");
        QVERIFY(!tabs->isVisible());
        clickAfter("openstack.Ser");
        pressKey(Qt::Key_F12);
        QCOMPARE(m_view->currentDocument()->fileName(), "plugin.yaml");
        QCOMPARE(editor()->textCursor().selectedText(), "cloudify.nodes.openstack.Server");
        QVERIFY(editor()->viewport()->rect().contains(editor()->cursorRect()));
        QVERIFY(editor()->isReadOnly());
        photograph(m_view.get(), "definition");

        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(0).center());
        clickAfter("create: crea", Qt::ControlModifier);
        QTRY_COMPARE(m_view->currentDocument()->fileName(), "create.sh");
        typeText("#");
        QVERIFY(m_view->currentDocument()->text().startsWith(u"##!"));
        photograph(m_view.get(), "script");
        pressKey(Qt::Key_F4, Qt::ControlModifier);
        QCOMPARE(tabs->count(), 2);
        QCOMPARE(document()->text(), original);
    }

    void findsAndReplaces()
    {
        pressKey(Qt::Key_H, Qt::ControlModifier);
        typeText("IMAGE\n");
        QCOMPARE(m_view->findChild<QLabel *>("findCount")->text(), "2 of 3");
        photograph(m_view.get(), "find");
        typeText("\tos\n");
        QCOMPARE(document()->text(), QString(original).replace("image: { get", "os: { get"));
        QVERIFY(clickButton(m_view.get(), "Replace all"));
        QCOMPARE(document()->text(), QString(original).replace("image", "os"));
        pressKey(Qt::Key_Escape);
        QVERIFY(editor()->hasFocus());
    }

    void indentsAndComments()
    {
        clickAfter("use_public");
        pressKey(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(document()->text(), QString(original).replace("use_public", "# use_public"));
        pressKey(Qt::Key_Slash, Qt::ControlModifier);
        pressKey(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(document()->text(), QString(original).replace("  use_public", "use_public"));
    }
};

CYANO_TEST(SourceViewTest)

#include "source_view_test.moc"
