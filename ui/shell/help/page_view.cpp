#include "ui/shell/help/page_view.h"

#include "ui/common/theme/theme.h"

#include <QImageReader>
#include <QTextBlock>
#include <QTextTable>

namespace cyano::ui {

using theme::unit;

namespace {

/// As GitHub names a heading, so that a link works in both places.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression dropped("[^\\w -]");
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

using Restyle = std::function<void(QTextCharFormat &, const QTextBlock &)>;

void restyleFragments(QTextDocument *document, const Restyle &restyle)
{
    // Collected first, since a new format merges and splits the fragments.
    QList<std::pair<QTextCursor, QTextCharFormat>> changes;
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextFragment fragment = part.fragment();
            QTextCharFormat format = fragment.charFormat();
            restyle(format, block);
            if (format == fragment.charFormat())
                continue;
            QTextCursor cursor(document);
            cursor.setPosition(fragment.position());
            cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
            changes.append({cursor, format});
        }
    }
    for (auto &[cursor, format] : changes)
        cursor.setCharFormat(format);
}

bool isCode(const QTextBlock &block)
{
    return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void dressBlock(const QTextBlock &block)
{
    QTextBlockFormat format = block.blockFormat();
    QTextCursor cursor(block);
    if (isCode(block)) {
        format.setBackground(theme::color(Role::Container));
        format.setNonBreakableLines(false);
        format.setTopMargin(isCode(block.previous()) ? 0 : 2 * unit);
        format.setBottomMargin(isCode(block.next()) ? 0 : 2 * unit);
    } else if (!cursor.currentTable()) {
        format.setTopMargin(format.headingLevel() > 1 ? 6 * unit : unit);
        format.setBottomMargin(2 * unit);
    }
    cursor.setBlockFormat(format);
}

void dressTable(QTextTable *table)
{
    QTextTableFormat format = table->format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(theme::color(Role::Hairline));
    format.setCellSpacing(0);
    format.setCellPadding(1.5 * unit);
    format.setTopMargin(2 * unit);
    format.setBottomMargin(2 * unit);
    table->setFormat(format);
}

} // namespace

PageView::PageView(QWidget *parent) : QTextBrowser(parent)
{
    setAccessibleName(tr("Page"));
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    connect(Theme::instance(), &Theme::changed, this, &PageView::dress);
}

void PageView::showPage(const QString &page)
{
    setSource(QUrl("qrc:/docs/" + page));
}

void PageView::doSetSource(const QUrl &url, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(url, type);
    dress();
    scrollToAnchor(url.fragment());
}

void PageView::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void PageView::dress()
{
    QTextCursor whole(document());
    whole.beginEditBlock();
    document()->setDocumentMargin(6 * unit);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        dressBlock(block);
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            dressTable(table);
    }
    restyleFragments(document(), [](QTextCharFormat &format, const QTextBlock &block) {
        if (!format.anchorHref().isEmpty())
            format.setForeground(theme::color(Role::Accent));
        if (block.blockFormat().headingLevel() > 0) {
            format.setAnchor(true);
            format.setAnchorNames({anchorOf(block.text())});
        } else if (isCode(block) || format.fontFixedPitch()
                   || format.hasProperty(QTextFormat::FontFamilies)) {
            format.setFont(theme::font(Font::Mono), QTextCharFormat::FontPropertiesSpecifiedOnly);
        }
    });
    fitPictures();
    whole.endEditBlock();
}

void PageView::fitPictures()
{
    const qreal room = viewport()->width() - 2 * document()->documentMargin() - unit;
    restyleFragments(document(), [room](QTextCharFormat &format, const QTextBlock &) {
        if (!format.isImageFormat())
            return;
        const int width = QImageReader(":/docs/" + format.toImageFormat().name()).size().width();
        format.setProperty(QTextFormat::ImageWidth, std::min<qreal>(room, width));
    });
}

} // namespace cyano::ui
