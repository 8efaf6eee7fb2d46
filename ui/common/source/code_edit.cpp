#include "ui/common/source/code_edit.h"

#include "core/blueprint/edit/tokens.h"
#include "ui/common/theme/theme.h"

#include <QScrollBar>
#include <QTextBlock>

namespace cyano::ui {

namespace {
constexpr int indentStep = 2;
}

CodeEdit::CodeEdit(Language language, QWidget *parent) : QPlainTextEdit(parent), m_language(language)
{
    setFont(theme::font(language == Language::Plain ? Font::Body : Font::Mono));
    setLineWrapMode(language == Language::Plain ? WidgetWidth : NoWrap);
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(u' '));
    // QSyntaxHighlighter would go through the whole file on opening it.
    connect(this, &QPlainTextEdit::textChanged, this, &CodeEdit::colourVisibleLines);
    connect(this, &QPlainTextEdit::updateRequest, this, [this](const QRect &, int scrolled) {
        if (scrolled != 0)
            colourVisibleLines();
    });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &CodeEdit::colourVisibleLines);
    connect(Theme::instance(), &Theme::changed, this, &CodeEdit::colourVisibleLines);
}

void CodeEdit::markText(const QString &text, Qt::CaseSensitivity sensitivity)
{
    m_marked = text;
    m_sensitivity = sensitivity;
    colourVisibleLines();
}

void CodeEdit::colourVisibleLines()
{
    QTextCharFormat mark;
    QColor markColor = theme::color(Role::Warning);
    markColor.setAlphaF(0.3F);
    mark.setBackground(markColor);

    bool scalarMayBeOpen = true;
    QTextBlock block = firstVisibleBlock();
    for (int left = viewport()->height() / fontMetrics().height() + 2; left > 0 && block.isValid();
         --left, block = block.next()) {
        Formats formats = formatsOf(block, m_language, scalarMayBeOpen);
        const QString line = m_marked.isEmpty() ? QString() : block.text();
        for (qsizetype at = 0; !line.isEmpty() && (at = line.indexOf(m_marked, at, m_sensitivity)) >= 0;
             at += m_marked.size())
            formats.append({int(at), int(m_marked.size()), mark});
        if (formats != block.layout()->formats()) {
            block.layout()->setFormats(formats);
            document()->markContentsDirty(block.position(), block.length());
        }
    }
}

void CodeEdit::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    colourVisibleLines();
}

void CodeEdit::keyPressEvent(QKeyEvent *event)
{
    const bool isTab = event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab;
    if (isReadOnly() || event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return QPlainTextEdit::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        breakLine();
    else if (isTab && (textCursor().hasSelection() || event->key() == Qt::Key_Backtab))
        shiftLines(event->key() == Qt::Key_Tab);
    else if (isTab)
        insertPlainText(QString(indentStep - textCursor().positionInBlock() % indentStep, u' '));
    else
        QPlainTextEdit::keyPressEvent(event);
}

void CodeEdit::breakLine()
{
    using Kind = edit::Token::Kind;
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    int indent = edit::indentationOf(before);
    if (indent == before.size() && cursor.atBlockEnd()) {
        // A line that is left empty keeps no spaces.
        cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
    } else if (const auto tokens = edit::tokensOf(before);
               m_language == Language::Yaml && !tokens.isEmpty()) {
        if (tokens.size() > 1 && tokens[0].kind == Kind::Dash && tokens[1].kind == Kind::Key)
            indent = tokens[1].begin;
        const QChar last = before[tokens.last().begin];
        if (tokens.last().kind == Kind::Key || tokens.last().kind == Kind::Anchor || last == u'|'
            || last == u'>')
            indent += indentStep;
    }
    cursor.insertText(u'\n' + QString(indent, u' '));
    cursor.endEditBlock();
    setTextCursor(cursor);
}

QList<QTextBlock> CodeEdit::selectedLines() const
{
    const QTextCursor cursor = textCursor();
    QList<QTextBlock> lines{document()->findBlock(cursor.selectionStart())};
    while (lines.last().next().isValid() && lines.last().next().position() < cursor.selectionEnd())
        lines.append(lines.last().next());
    lines.removeIf([](const QTextBlock &line) { return line.length() == 1; });
    return lines;
}

void CodeEdit::shiftLines(bool deeper)
{
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const QTextBlock &line : selectedLines()) {
        const int removed = deeper ? 0 : std::min(indentStep, edit::indentationOf(line.text()));
        cursor.setPosition(line.position());
        cursor.setPosition(line.position() + removed, QTextCursor::KeepAnchor);
        cursor.insertText(QString(deeper ? indentStep : 0, u' '));
    }
    cursor.endEditBlock();
}

void CodeEdit::toggleComment()
{
    const QList<QTextBlock> lines = isReadOnly() ? QList<QTextBlock>() : selectedLines();
    int margin = std::numeric_limits<int>::max();
    bool allComments = true;
    for (const QTextBlock &line : lines) {
        margin = std::min(margin, edit::indentationOf(line.text()));
        allComments = allComments && line.text().trimmed().startsWith(u'#');
    }
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const QTextBlock &line : lines) {
        const int column = allComments ? int(line.text().indexOf(u'#')) : margin;
        const int removed = !allComments ? 0 : line.text().mid(column).startsWith(u"# ") ? 2 : 1;
        cursor.setPosition(line.position() + column);
        cursor.setPosition(line.position() + column + removed, QTextCursor::KeepAnchor);
        cursor.insertText(allComments ? QString() : QString("# "));
    }
    cursor.endEditBlock();
}

} // namespace cyano::ui
