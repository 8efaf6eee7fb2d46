#include "ui/common/source/source_editor.h"

#include "ui/common/document/document.h"
#include "ui/common/document/shared_step.h"
#include "ui/common/document/workspace.h"
#include "ui/common/theme/icons.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QUndoStack>

#include <cmath>

namespace cyano::ui {

namespace {

constexpr int signWidth = 6 * theme::unit;
constexpr int marginGap = 3 * theme::unit;

/// QTextDocument would start a new line at these too.
QString displayed(QString text)
{
    for (const char16_t code : {u'\x2028', u'\x2029', u'\xfdd0', u'\xfdd1'})
        text.replace(code, QChar::ReplacementCharacter);
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

/// The offset `count` characters on, where a CRLF is one.
int advanced(const QString &text, int offset, int count)
{
    for (; count > 0 && offset < text.size(); --count)
        offset += QStringView(text).mid(offset).startsWith(u"\r\n") ? 2 : 1;
    return offset;
}

int positionIn(const QTextDocument &view, const SourceFile &file, int offset)
{
    const Position at = file.positionAt(offset);
    const QTextBlock block = view.findBlockByNumber(at.line - 1);
    return block.position() + std::min(at.column, block.length()) - 1;
}

/// Opaque, since on top of the current line's colour it would leave the text too little contrast.
QColor flashColour()
{
    const QColor tint = theme::tint(Role::Done);
    const QColor base = theme::color(Role::Panel);
    return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), tint.alphaF()),
                            std::lerp(base.greenF(), tint.greenF(), tint.alphaF()),
                            std::lerp(base.blueF(), tint.blueF(), tint.alphaF()));
}

Language languageOf(const QString &path)
{
    const bool isYaml = path.endsWith(u".yaml") || path.endsWith(u".yml") || path.endsWith(u".json");
    return isYaml ? Language::Yaml : Language::Script;
}

} // namespace

SourceEditor::SourceEditor(TextDocument *source, QWidget *parent)
    : CodeEdit(qobject_cast<Document *>(source) ? Language::Yaml : languageOf(source->path()), parent),
      m_source(source),
      m_margin(new QWidget(this))
{
    setObjectName("sourceEditor");
    setAccessibleName(tr("Source of %1").arg(source->fileName()));
    setFrameShape(NoFrame);
    setUndoRedoEnabled(false);
    setPlainText(displayed(source->text()));
    const auto followReadOnly = [this] {
        setTextInteractionFlags(m_source->isReadOnly()
                                    ? Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard
                                    : Qt::TextEditorInteraction);
        // Grey paper, as a field that cannot be typed in has.
        viewport()->setBackgroundRole(m_source->isReadOnly() ? QPalette::AlternateBase : QPalette::Base);
    };
    followReadOnly();
    connect(source, &TextDocument::pathChanged, this, followReadOnly);
    m_margin->setObjectName("margin");
    m_margin->installEventFilter(this);
    m_flashTimer.setSingleShot(true);
    m_flashTimer.setInterval(1200);

    connect(document(), &QTextDocument::contentsChange, this, &SourceEditor::sendChange);
    connect(source, &TextDocument::edited, this, &SourceEditor::takeEdits);
    connect(source, &TextDocument::written, this, &SourceEditor::flash);
    connect(&m_flashTimer, &QTimer::timeout, this, [this] { flash({}); });
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEditor::fitMargin);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        viewport()->update();
        m_margin->update();
        if (!m_isTakingEdits)
            emit cursorMovedByUser();
    });
    connect(Theme::instance(), &Theme::changed, this, &SourceEditor::updateSelections);
    fitMargin();
    updateSelections();
}

int SourceEditor::offsetOf(int position) const
{
    const QTextBlock block = document()->findBlock(position);
    return m_source->file()->lineStart(block.blockNumber() + 1) + position - block.position();
}

QTextCursor SourceEditor::cursorFor(int begin, int end) const
{
    const int size = int(m_source->text().size());
    QTextCursor cursor(document());
    cursor.setPosition(positionIn(*document(), *m_source->file(), std::min(begin, size)));
    cursor.setPosition(positionIn(*document(), *m_source->file(), std::min(end, size)),
                       QTextCursor::KeepAnchor);
    return cursor;
}

void SourceEditor::select(int begin, int end)
{
    const QTextCursor cursor = cursorFor(begin, end);
    const int line = cursor.blockNumber();
    const int top = verticalScrollBar()->value();
    const int shown = viewport()->height() / fontMetrics().height();
    setTextCursor(cursor);
    if (line < top || line >= top + shown - 1)
        verticalScrollBar()->setValue(line - shown / 4);
}

void SourceEditor::sendChange(int position, int removed, int added)
{
    if (m_isTakingEdits)
        return;
    // Qt may report more than has changed, so the old and the new text are compared.
    QTextCursor cursor(document());
    cursor.setPosition(position);
    cursor.setPosition(std::min(position + added, document()->characterCount() - 1), QTextCursor::KeepAnchor);
    const QString now = cursor.selectedText().replace(QChar::ParagraphSeparator, u'\n');
    const QString &text = m_source->text();
    const int start = offsetOf(position);
    const QString was = displayed(text.mid(start, advanced(text, start, removed) - start));
    if (was == now)
        return;
    const int head = int(std::ranges::mismatch(was, now).in1 - was.begin());
    const int tail = int(std::mismatch(was.rbegin(), was.rend() - head, now.rbegin(), now.rend() - head).first
                         - was.rbegin());
    TextEdit edit{advanced(text, start, head), advanced(text, start, int(was.size()) - tail),
                  now.mid(head, now.size() - head - tail).replace(u'\n', m_source->file()->lineEnding())};

    if (m_typedUpTo < edit.begin || m_typedUpTo > edit.end || edit.replacement.contains(u'\n'))
        m_source->endTyping();
    m_typedUpTo = edit.begin + int(edit.replacement.size());
    if (!m_source->type(edit, this)) {
        QTimer::singleShot(0, this, [this] {
            const QScopedValueRollback guard(m_isTakingEdits, true);
            setPlainText(displayed(m_source->text()));
        });
    }
}

void SourceEditor::takeEdits(const TextEdits &edits, const SourceFilePtr &before, QObject *origin)
{
    if (origin == this)
        return;
    const QScopedValueRollback guard(m_isTakingEdits, true);
    m_typedUpTo = -1;
    QTextCursor cursor(document());
    for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
        // An edit between a CR and its LF has no counterpart here.
        const auto splitsEnding = [&](int offset) {
            return offset > 0 && QStringView(before->text()).mid(offset - 1).startsWith(u"\r\n");
        };
        cursor.setPosition(positionIn(*document(), *before, edit->begin));
        cursor.setPosition(positionIn(*document(), *before, edit->end), QTextCursor::KeepAnchor);
        cursor.insertText(displayed(edit->replacement));
        if (splitsEnding(edit->begin) || splitsEnding(edit->end) || edit->replacement.endsWith(u'\r')) {
            const int top = verticalScrollBar()->value();
            setPlainText(displayed(m_source->text()));
            verticalScrollBar()->setValue(top);
            break;
        }
    }
}

void SourceEditor::flash(const QList<TextSpan> &spans)
{
    constexpr qsizetype mostFlashed = 100;
    m_flashes.clear();
    for (const TextSpan &span : spans.mid(0, mostFlashed))
        m_flashes.append(cursorFor(span.begin, span.end));
    if (!spans.isEmpty()) {
        const QScopedValueRollback guard(m_isTakingEdits, true);
        m_flashTimer.start();
        const TextSpan &last = spans.last();
        const QStringView written = QStringView(m_source->text()).mid(last.begin, last.end - last.begin);
        const int first =
            std::ranges::find_if_not(written, [](QChar c) { return c.isSpace(); }) - written.begin();
        const int offset = hasFocus() ? last.end : last.begin + first;
        select(offset, offset);
    }
    updateSelections();
}

void SourceEditor::setMarks(const QList<Mark> &marks)
{
    m_marks = marks;
    updateSelections();
}

void SourceEditor::setSelectedBlocks(const QList<QTextCursor> &blocks)
{
    m_selectedBlocks = blocks;
    m_margin->update();
}

void SourceEditor::updateSelections()
{
    QList<QTextEdit::ExtraSelection> selections;
    for (const QTextCursor &range : std::as_const(m_flashes)) {
        selections.append({range, {}});
        selections.last().format.setBackground(flashColour());
    }
    for (const Mark &mark : std::as_const(m_marks)) {
        selections.append({mark.range, {}});
        selections.last().format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        selections.last().format.setUnderlineColor(theme::color(mark.role));
    }
    setExtraSelections(selections);
    m_margin->update();
}

void SourceEditor::focusInEvent(QFocusEvent *event)
{
    // Whoever is tabbing through the window goes on through, until another key or a click says otherwise.
    setTabChangesFocus(event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason);
    CodeEdit::focusInEvent(event);
}

void SourceEditor::mousePressEvent(QMouseEvent *event)
{
    setTabChangesFocus(false);
    CodeEdit::mousePressEvent(event);
}

void SourceEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Shift)
        setTabChangesFocus(false);
    if (const bool undoes = event->matches(QKeySequence::Undo);
        undoes || event->matches(QKeySequence::Redo)) {
        const auto step = [stack = QPointer(m_source->undoStack()), undoes] {
            if (stack)
                undoes ? stack->undo() : stack->redo();
        };
        // A gesture that is still being worked out came first.
        const auto *workspace = qobject_cast<Workspace *>(m_source->parent());
        return workspace ? afterGestures(*workspace, step) : step();
    }
    const SourceFilePtr before = m_source->file();
    CodeEdit::keyPressEvent(event);
    if (m_source->file() != before)
        emit typed(event->text());
}

void SourceEditor::insertFromMimeData(const QMimeData *data)
{
    m_source->endTyping();
    CodeEdit::insertFromMimeData(data);
    m_source->endTyping();
}

void SourceEditor::paintEvent(QPaintEvent *event)
{
    // Under the text, where an extra selection would cover the marks of a search.
    const QRect cursor = cursorRect();
    QPainter(viewport())
        .fillRect(0, cursor.top(), viewport()->width(), cursor.height(), theme::color(Role::SelectedRow));
    CodeEdit::paintEvent(event);
}

void SourceEditor::resizeEvent(QResizeEvent *event)
{
    CodeEdit::resizeEvent(event);
    fitMargin();
}

void SourceEditor::fitMargin()
{
    const qsizetype digits = std::max<qsizetype>(2, QString::number(blockCount()).size());
    const int width = signWidth + int(digits) * fontMetrics().horizontalAdvance(u'0') + marginGap;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(0, 0, width, height());
}

bool SourceEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_margin && event->type() == QEvent::Paint) {
        paintMargin();
        return true;
    }
    if (watched == m_margin && event->type() == QEvent::MouseButtonPress) {
        const auto *click = static_cast<QMouseEvent *>(event);
        setFocus();
        setTextCursor(QTextCursor(cursorForPosition({0, click->pos().y()}).block()));
        emit marginClicked(click->globalPosition().toPoint());
        return true;
    }
    return CodeEdit::eventFilter(watched, event);
}

void SourceEditor::paintMargin()
{
    QHash<int, Role> signs;
    for (const Mark &mark : std::as_const(m_marks)) {
        const int line = document()->findBlock(mark.range.selectionStart()).blockNumber();
        if (signs.value(line, Role::Text) != Role::Failed)
            signs.insert(line, mark.role);
    }
    QPainter painter(m_margin);
    painter.fillRect(m_margin->rect(), palette().base());
    painter.setFont(theme::font(Font::SmallMono));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF bounds = blockBoundingGeometry(block).translated(contentOffset());
        const QRectF row(0, bounds.top(), m_margin->width(), block.layout()->boundingRect().height());
        if (row.top() > viewport()->height())
            break;
        const bool isCurrent = block == textCursor().block();
        if (isCurrent)
            painter.fillRect(row, theme::color(Role::SelectedRow));
        const auto holdsLine = [&](const QTextCursor &range) {
            return range.selectionStart() < block.position() + block.length()
                   && block.position() <= range.selectionEnd();
        };
        if (std::ranges::any_of(m_selectedBlocks, holdsLine))
            painter.fillRect(QRectF(row.right() - theme::unit, row.top(), 2, row.height()),
                             theme::color(Role::Accent));
        painter.setPen(theme::color(isCurrent ? Role::Text : Role::SecondaryText));
        painter.drawText(row.adjusted(0, 0, -marginGap, 0), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(block.blockNumber() + 1));
        if (const auto sign = signs.constFind(block.blockNumber()); sign != signs.constEnd()) {
            const QString icon = QLatin1StringView(*sign == Role::Failed    ? "error"
                                                   : *sign == Role::Warning ? "warning"
                                                                            : "info");
            theme::paintIcon(painter, QRectF(6, row.center().y() - 7, 14, 14), icon, theme::color(*sign));
        }
    }
}

} // namespace cyano::ui
