#include "ui/console/terraform/diff_view.h"

#include "ui/common/theme/theme.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace cyano::ui {

namespace {

class MarkHighlighter : public QSyntaxHighlighter
{
public:
    MarkHighlighter(QTextDocument *document, int deepest)
        : QSyntaxHighlighter(document), m_marked(QStringLiteral("^(?: {4}){0,%1}([-+~±]) ").arg(deepest))
    {
    }

protected:
    void highlightBlock(const QString &line) override
    {
        const QRegularExpressionMatch match = m_marked.match(line);
        if (!match.hasMatch())
            return;
        const QChar mark = match.capturedView(1).front();
        const Role role = mark == u'+' ? Role::Done : mark == u'~' ? Role::Warning : Role::Failed;
        QTextCharFormat format;
        format.setBackground(theme::tint(role));
        setFormat(int(match.capturedStart(1)), int(line.size()), format);
        format.setForeground(theme::color(role));
        format.setFontWeight(QFont::Bold);
        setFormat(int(match.capturedStart(1)), 1, format);
    }

private:
    QRegularExpression m_marked;
};

} // namespace

DiffView::DiffView(const QString &accessibleName, int deepest, QWidget *parent) : QPlainTextEdit(parent)
{
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(NoWrap);
    setFont(theme::font(Font::Mono));
    document()->setDocumentMargin(2 * theme::unit);
    connect(Theme::instance(), &Theme::changed, new MarkHighlighter(document(), deepest),
            &QSyntaxHighlighter::rehighlight);
}

void DiffView::setDiff(const QString &text)
{
    if (std::exchange(m_text, text) != text)
        setPlainText(text);
}

} // namespace cyano::ui
