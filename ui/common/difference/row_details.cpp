#include "ui/common/difference/row_details.h"

#include "core/blueprint/diff/report.h"

#include <QFileInfo>
#include <QTextBlock>

namespace cyano::ui {

using theme::unit;

namespace {

constexpr qsizetype mostValuesShown = 200;

QTextCharFormat inkOf(Font font, Role role = Role::Text)
{
    QTextCharFormat format;
    format.setFont(theme::font(font));
    format.setForeground(theme::color(role));
    return format;
}

void addLine(QTextCursor &cursor, const QString &text, const QTextCharFormat &ink, int gap = 0,
             std::optional<Role> tint = {})
{
    QTextBlockFormat block;
    block.setTopMargin(gap);
    if (tint)
        block.setBackground(theme::tint(*tint));
    cursor.atStart() ? cursor.setBlockFormat(block) : cursor.insertBlock(block);
    cursor.insertText(text, ink);
}

std::optional<Role> tintOfPlanLine(const QString &line)
{
    const QStringView start = QStringView(line).trimmed();
    if (start.startsWith(u"-/+") || start.startsWith(u"+/-") || start.startsWith(u'~'))
        return Role::Warning;
    if (start.startsWith(u'+'))
        return Role::Done;
    return start.startsWith(u'-') ? std::optional(Role::Failed) : std::nullopt;
}

} // namespace

QString fileAndLineOf(const SourceRange &range)
{
    return QFileInfo(range.path()).fileName() + u':' + QString::number(range.start().line);
}

RowDetails::RowDetails(QWidget *parent) : QTextBrowser(parent)
{
    setObjectName("differenceDetails");
    setAccessibleName(tr("Before, after and why"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setTabStopDistance(14 * unit);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(3 * unit);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &link) { emit sourceRequested(m_ranges.value(link.path().toInt())); });
    connect(Theme::instance(), &Theme::changed, this, &RowDetails::write);
}

void RowDetails::showRow(const std::optional<DifferenceRow> &row)
{
    m_row = row;
    write();
}

void RowDetails::write()
{
    clear();
    m_ranges.clear();
    if (!m_row)
        return;
    QTextCursor cursor(document());
    const auto addLink = [&](const SourceRange &range) {
        if (!range.isValid())
            return;
        QTextCharFormat link = inkOf(Font::Small, Role::Accent);
        link.setAnchor(true);
        link.setFontUnderline(true);
        link.setAnchorHref(QString::number(m_ranges.size()));
        m_ranges.append(range);
        cursor.insertText(QStringLiteral("  "), inkOf(Font::Small));
        cursor.insertText(fileAndLineOf(range), link);
    };
    addLine(cursor, m_row->title, inkOf(Font::Strong));
    addLine(cursor, wordFor(m_row->mark), inkOf(Font::Small, glyphOf(m_row->mark).role), 2);
    cursor.insertText(QStringLiteral(" · ") + m_row->subtitle, inkOf(Font::Small, Role::SecondaryText));
    addLink(m_row->range);
    if (!m_row->warning.isEmpty())
        addLine(cursor, m_row->warning, inkOf(Font::Strong, Role::Failed), 2 * unit);
    if (!m_row->why.isEmpty())
        addLine(cursor, m_row->why, inkOf(Font::Body), 2 * unit);

    const auto addSide = [&](const QString &word, const std::optional<Value> &value, Role tint) {
        addLine(cursor, u' ' + word + u'\t', inkOf(Font::Small), 2, tint);
        cursor.insertText(diff::valueText(value), inkOf(Font::SmallMono));
    };
    for (const diff::ValueChange &change : m_row->values.mid(0, mostValuesShown)) {
        addLine(cursor, diff::pathText(change), inkOf(Font::SmallMono), 3 * unit);
        addLink(change.range);
        addSide(tr("Before"), change.before, Role::Failed);
        addSide(tr("After"), change.after, Role::Done);
    }
    if (const qsizetype more = m_row->values.size() - mostValuesShown; more > 0)
        addLine(cursor, tr("And %1 more.").arg(more), inkOf(Font::Small, Role::SecondaryText), 2 * unit);
    int gap = 3 * unit;
    for (const QString &line : m_row->detail.isEmpty() ? QStringList() : m_row->detail.split(u'\n'))
        addLine(cursor, line, inkOf(Font::SmallMono), std::exchange(gap, 0), tintOfPlanLine(line));
    moveCursor(QTextCursor::Start);
}

} // namespace cyano::ui
