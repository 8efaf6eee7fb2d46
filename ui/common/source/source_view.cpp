#include "ui/common/source/source_view.h"

#include "core/blueprint/library/copies.h"
#include "ui/common/document/document.h"
#include "ui/common/document/file_names.h"
#include "ui/common/document/workspace.h"
#include "ui/common/source/blueprint_assistant.h"
#include "ui/common/source/find_bar.h"
#include "ui/common/source/selection_link.h"
#include "ui/common/source/source_editor.h"
#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace cyano::ui {

SourceView::SourceView(Document *document, QWidget *parent)
    : QWidget(parent),
      m_document(document),
      m_tabs(new QTabBar),
      m_editors(new QStackedWidget),
      m_findBar(new FindBar),
      m_copyNote(new Banner)
{
    setObjectName("sourceView");
    m_tabs->setObjectName("sourceTabs");
    m_tabs->setAccessibleName(tr("Open files"));
    m_tabs->setAutoHide(true);
    m_tabs->setExpanding(false);
    m_tabs->setTabsClosable(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tabs);
    m_copyNote->setObjectName("copyNote");
    layout->addWidget(m_copyNote);
    layout->addWidget(m_findBar);
    layout->addWidget(m_editors, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, &SourceView::showTab);
    connect(m_tabs, &QTabBar::tabCloseRequested, this, &SourceView::closeTab);
    connect(document, &Document::revealRequested, this, &SourceView::showRange);
    connect(document, &Document::openRequested, this, &SourceView::openFile);
    if (document->workspace()) {
        connect(document->workspace(), &Workspace::aboutToClose, this,
                [this](TextDocument *source) { closeTab(indexOf(source)); });
    }
    addEditor(document);
    m_tabs->setTabButton(0, QTabBar::RightSide, nullptr);
    addCommands();
}

void SourceView::addCommands()
{
    const auto add = [this](const char *name, const QString &text, const QList<QKeySequence> &keys,
                            auto run) {
        auto *action = new QAction(text, this);
        action->setObjectName(QLatin1StringView(name));
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        connect(action, &QAction::triggered, this, run);
        addAction(action);
    };
    const auto assist = [this](void (BlueprintAssistant::*command)()) {
        return [this, command] {
            if (BlueprintAssistant *assistant = currentAssistant())
                (assistant->*command)();
        };
    };
    add("sourceDefinition", tr("Go to Definition"), {Qt::Key_F12},
        assist(&BlueprintAssistant::goToDefinition));
    add("sourceFix", tr("Quick Fix"), {Qt::ALT | Qt::Key_Return, Qt::CTRL | Qt::Key_Period},
        assist(&BlueprintAssistant::showFixes));
    add("sourceComplete", tr("Complete"), {Qt::CTRL | Qt::Key_Space}, assist(&BlueprintAssistant::complete));
    add("sourceComment", tr("Toggle Comment"), {Qt::CTRL | Qt::Key_Slash},
        [this] { currentEditor()->toggleComment(); });
    add("sourceFind", tr("Find in Source"), {QKeySequence::Find}, [this] { m_findBar->open(false); });
    add("sourceReplace", tr("Replace in Source"), {Qt::CTRL | Qt::Key_H}, [this] { m_findBar->open(true); });
    add("sourceFindNext", tr("Find Next"), {Qt::Key_F3}, [this] { m_findBar->findNext(); });
    add("sourceFindPrevious", tr("Find Previous"), {Qt::SHIFT | Qt::Key_F3},
        [this] { m_findBar->findPrevious(); });
    add("sourceCloseTab", tr("Close Source Tab"), {Qt::CTRL | Qt::Key_F4},
        [this] { closeTab(m_tabs->currentIndex()); });
}

SourceEditor *SourceView::addEditor(TextDocument *source)
{
    auto *editor = new SourceEditor(source);
    new BlueprintAssistant(editor, m_document);
    if (editor->language() == Language::Yaml)
        new SelectionLink(editor, m_document);
    editor->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(editor, &QWidget::customContextMenuRequested, this, &SourceView::showContextMenu);
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &SourceView::reportCursor);
    connect(source, &TextDocument::modifiedChanged, editor, [this] { updateTabs(); });
    connect(source, &TextDocument::pathChanged, editor, [this] {
        updateTabs();
        explainCopy();
    });
    m_editors->addWidget(editor);
    m_tabs->addTab({});
    updateTabs();
    return editor;
}

SourceEditor *SourceView::editorAt(int index) const
{
    return static_cast<SourceEditor *>(m_editors->widget(index));
}

SourceEditor *SourceView::currentEditor() const
{
    return editorAt(m_editors->currentIndex());
}

TextDocument *SourceView::currentDocument() const
{
    return currentEditor()->source();
}

QStringList SourceView::openPaths() const
{
    QStringList paths;
    for (int index = 1; index < m_editors->count(); ++index)
        paths.append(editorAt(index)->source()->path());
    return paths;
}

void SourceView::addNote(QWidget *note)
{
    static_cast<QBoxLayout *>(layout())->insertWidget(layout()->indexOf(m_copyNote), note);
}

BlueprintAssistant *SourceView::currentAssistant() const
{
    return currentEditor()->findChild<BlueprintAssistant *>();
}

int SourceView::indexOf(const TextDocument *source) const
{
    int index = m_editors->count() - 1;
    while (index >= 0 && editorAt(index)->source() != source)
        --index;
    return index;
}

SourceEditor *SourceView::openFile(const QString &path)
{
    TextDocument *source = m_document;
    if (path != m_document->path()) {
        if (!m_document->workspace())
            return nullptr;
        const Result<TextDocument *> opened = m_document->workspace()->openText(path);
        if (!opened) {
            m_document->notify(opened.error());
            return nullptr;
        }
        source = *opened;
    }
    if (indexOf(source) < 0)
        addEditor(source);
    m_tabs->setCurrentIndex(indexOf(source));
    currentEditor()->setFocus();
    return currentEditor();
}

void SourceView::showRange(const SourceRange &range)
{
    SourceEditor *editor = range.isValid() ? openFile(range.path()) : nullptr;
    if (!editor)
        return;
    // By line and column, which stay nearer the mark than offsets do if the text has moved on.
    const Position start = range.start();
    const SourceFile &file = *editor->source()->file();
    const int begin =
        file.lineStart(start.line) + std::min(start.column - 1, int(file.lineText(start.line).size()));
    const bool isOneLine = range.file->positionAt(range.end).line == start.line;
    editor->select(begin, isOneLine ? begin + range.end - range.begin : begin);
}

void SourceView::showTab(int index)
{
    if (index < 0)
        return;
    m_editors->setCurrentIndex(index);
    m_findBar->setEditor(currentEditor());
    setFocusProxy(currentEditor());
    explainCopy();
    emit currentDocumentChanged(currentDocument());
    reportCursor();
}

void SourceView::explainCopy()
{
    const std::optional<library::KeptCopy> copy = library::keptCopyAt(currentDocument()->path());
    if (!copy)
        return m_copyNote->hide();
    m_copyNote->showMessage(Role::Accent, copy->explanation);
    if (copy->original.isEmpty())
        return;
    QPushButton *open = m_copyNote->addButton(tr("Open the Original"));
    open->setToolTip(theme::plainToolTip(copy->original));
    connect(open, &QPushButton::clicked, this, [this, original = copy->original] {
        const int offset = currentEditor()->cursorOffset();
        showRange({SourceFile::fromText(original, currentDocument()->text()), offset, offset});
    });
}

void SourceView::closeTab(int index)
{
    if (index <= 0)
        return;
    const std::unique_ptr<SourceEditor> editor(editorAt(index));
    m_editors->removeWidget(editor.get());
    m_tabs->removeTab(index);
    updateTabs();
}

void SourceView::updateTabs()
{
    const QStringList paths = openPaths() << m_document->path();
    for (int index = 0; index < m_tabs->count(); ++index) {
        const TextDocument &source = *editorAt(index)->source();
        QString name = distinctName(source.path(), paths).replace(u'/', " / ");
        name.replace(u'&', "&&");
        m_tabs->setTabText(index, source.isModified() ? name + QStringLiteral(" \u2022") : name);
        m_tabs->setTabIcon(index, source.isReadOnly() ? theme::icon("lock") : QIcon());
        m_tabs->setTabToolTip(
            index, theme::plainToolTip(source.path().startsWith(u':') ? tr("Built in") : source.path()));
    }
}

void SourceView::reportCursor()
{
    const QTextCursor cursor = currentEditor()->textCursor();
    emit cursorMoved(cursor.blockNumber() + 1, cursor.positionInBlock() + 1);
}

void SourceView::showContextMenu(const QPoint &position)
{
    SourceEditor *editor = currentEditor();
    if (!editor->textCursor().hasSelection())
        editor->setTextCursor(editor->cursorForPosition(position));
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (BlueprintAssistant *assistant = currentAssistant()) {
        assistant->addFixes(menu);
        menu->addAction(findChild<QAction *>("sourceDefinition"));
        menu->addSeparator();
    }
    const bool hasSelection = editor->textCursor().hasSelection();
    menu->addAction(tr("Cut"), editor, &QPlainTextEdit::cut)
        ->setEnabled(hasSelection && !editor->isReadOnly());
    menu->addAction(tr("Copy"), editor, &QPlainTextEdit::copy)->setEnabled(hasSelection);
    menu->addAction(tr("Paste"), editor, &QPlainTextEdit::paste)->setEnabled(editor->canPaste());
    menu->addSeparator();
    for (const char *name : {"sourceComment", "sourceFind", "sourceReplace"})
        menu->addAction(findChild<QAction *>(QLatin1StringView(name)));
    menu->popup(editor->viewport()->mapToGlobal(position));
}

} // namespace cyano::ui
