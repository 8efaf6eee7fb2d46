#include "ui/common/source/find_bar.h"

#include "ui/common/source/source_editor.h"
#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace cyano::ui {

FindBar::FindBar(QWidget *parent)
    : QWidget(parent),
      m_find(makeSearchField(tr("Find"))),
      m_matchCase(new QToolButton),
      m_count(new Label({}, Font::Small, Role::SecondaryText)),
      m_replacing(new QWidget),
      m_replacement(new QLineEdit)
{
    m_find->setObjectName("findText");
    m_count->setObjectName("findCount");
    m_count->setMinimumWidth(16 * theme::unit);
    m_replacement->setObjectName("replaceText");
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_replacement->setAccessibleName(tr("Replace with"));
    m_matchCase->setText(tr("Aa"));
    m_matchCase->setToolTip(tr("Match case"));
    m_matchCase->setAccessibleName(tr("Match case"));
    m_matchCase->setCheckable(true);
    m_matchCase->setAutoRaise(true);
    QToolButton *previous = makeIconButton("chevron-up", tr("Previous match"));
    QToolButton *next = makeIconButton("chevron-down", tr("Next match"));
    QToolButton *close = makeIconButton("close", tr("Close"));
    auto *replaceOne = new QPushButton(tr("Replace"));
    auto *replaceAll = new QPushButton(tr("Replace all"));

    auto *replacing = new QHBoxLayout(m_replacing);
    replacing->setContentsMargins({});
    replacing->setSpacing(theme::unit);
    replacing->addWidget(m_replacement);
    replacing->addWidget(replaceOne);
    replacing->addWidget(replaceAll);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * theme::unit, theme::unit, 2 * theme::unit, theme::unit);
    layout->setSpacing(theme::unit);
    layout->addWidget(m_find, 2);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_matchCase, previous, next, m_count})
        layout->addWidget(widget);
    layout->addWidget(m_replacing, 3);
    layout->addWidget(close);
    setTabOrder(m_find, m_replacement);

    connect(m_find, &QLineEdit::textChanged, this, [this] { step(0); });
    connect(m_matchCase, &QToolButton::toggled, this, [this] { step(0); });
    connect(previous, &QToolButton::clicked, this, &FindBar::findPrevious);
    connect(next, &QToolButton::clicked, this, &FindBar::findNext);
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    connect(replaceOne, &QPushButton::clicked, this, [this] { replace(false); });
    connect(replaceAll, &QPushButton::clicked, this, [this] { replace(true); });
    hide();
}

void FindBar::setEditor(SourceEditor *editor)
{
    if (m_editor) {
        m_editor->markText({}, Qt::CaseInsensitive);
        m_editor->source()->disconnect(this);
    }
    m_editor = editor;
    connect(editor->source(), &TextDocument::edited, this, &FindBar::showCount, Qt::QueuedConnection);
    m_replacing->setEnabled(!editor->isReadOnly());
    showCount();
}

void FindBar::open(bool withReplace)
{
    show();
    m_replacing->setVisible(withReplace);
    const QString selected = m_editor->textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_find->setText(selected);
    m_find->setFocus();
    m_find->selectAll();
    showCount();
}

bool FindBar::event(QEvent *event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return QWidget::event(event);
    const auto *key = static_cast<QKeyEvent *>(event);
    if (key->key() != Qt::Key_Escape && key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter)
        return QWidget::event(event);
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (key->key() == Qt::Key_Escape)
        dismiss();
    else if (m_replacement->hasFocus())
        replace(false);
    else
        step(key->modifiers() & Qt::ShiftModifier ? -1 : 1);
    return true;
}

Qt::CaseSensitivity FindBar::sensitivity() const
{
    return m_matchCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

QList<int> FindBar::matches() const
{
    const QString wanted = m_find->text();
    const QString &text = m_editor->source()->text();
    QList<int> offsets;
    for (qsizetype at = 0; !wanted.isEmpty() && (at = text.indexOf(wanted, at, sensitivity())) >= 0;
         at += wanted.size())
        offsets.append(int(at));
    return offsets;
}

void FindBar::step(int direction)
{
    if (const QList<int> found = matches(); !found.isEmpty()) {
        const QTextCursor cursor = m_editor->textCursor();
        const int from = m_editor->offsetOf(direction > 0 ? cursor.selectionEnd() : cursor.selectionStart());
        const qsizetype index =
            std::ranges::lower_bound(found, from) - found.begin() + std::min(direction, 0);
        const int begin = found[(index + found.size()) % found.size()];
        m_editor->select(begin, begin + int(m_find->text().size()));
    }
    showCount();
}

void FindBar::showCount()
{
    if (isHidden() || !m_editor)
        return;
    m_editor->markText(m_find->text(), sensitivity());
    const QList<int> found = matches();
    const qsizetype index = found.indexOf(m_editor->offsetOf(m_editor->textCursor().selectionStart()));
    if (found.isEmpty())
        m_count->setText(m_find->text().isEmpty() ? QString() : tr("No match"));
    else
        m_count->setText(index < 0 ? tr("%1 found").arg(found.size())
                                   : tr("%1 of %2").arg(index + 1).arg(found.size()));
}

void FindBar::replace(bool all)
{
    const int selected = m_editor->offsetOf(m_editor->textCursor().selectionStart());
    TextEdits edits;
    for (const int begin : matches()) {
        if (all || (begin == selected && m_editor->textCursor().hasSelection()))
            edits.append({begin, begin + int(m_find->text().size()), m_replacement->text()});
    }
    if (!m_editor->source()->apply(tr("Replace"), edits) || all)
        return showCount();
    const int after = edits.isEmpty() ? selected : selected + int(m_replacement->text().size());
    m_editor->select(after, after);
    step(0);
}

void FindBar::dismiss()
{
    m_editor->markText({}, Qt::CaseInsensitive);
    m_editor->setFocus();
    hide();
}

} // namespace cyano::ui
