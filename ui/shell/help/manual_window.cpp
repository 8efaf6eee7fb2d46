#include "ui/shell/help/manual_window.h"

#include "ui/common/theme/widgets.h"
#include "ui/shell/help/page_view.h"

#include <QBoxLayout>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QToolButton>

namespace cyano::ui {

using theme::unit;

namespace {

enum PageRole { FileRole = Qt::UserRole, TextRole };

QString textOf(const QString &page)
{
    QFile file(":/docs/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

ManualWindow::ManualWindow(QWidget *parent)
    : QDialog(parent),
      m_search(makeSearchField(tr("Search the manual"))),
      m_contents(new QListWidget),
      m_page(new PageView)
{
    setWindowTitle(tr("Cyanotype Manual"));
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setFrameShape(QFrame::NoFrame);
    m_contents->setFixedWidth(56 * unit);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QToolButton *back = makeIconButton("arrow-left", tr("Back"));
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);

    auto *tools = new QHBoxLayout;
    tools->addWidget(back);
    tools->addWidget(m_search);
    auto *side = new QVBoxLayout;
    side->setContentsMargins(2 * unit, 2 * unit, 2 * unit, 2 * unit);
    side->setSpacing(2 * unit);
    side->addLayout(tools);
    side->addWidget(m_contents);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(side);
    layout->addWidget(makeHairline(Qt::Vertical));
    layout->addWidget(m_page, 1);
    const QSize usual(280 * unit, 200 * unit);
    resize(parent ? usual.boundedTo(parent->window()->size() * 0.95) : usual);

    connect(back, &QToolButton::clicked, m_page, &PageView::backward);
    connect(m_page, &PageView::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::filterPages);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item && item->data(FileRole) != m_page->source().fileName()) {
            m_page->showPage(item->data(FileRole).toString());
            m_page->find(m_search->text());
        }
    });
    connect(m_page, &PageView::sourceChanged, this, [this](const QUrl &url) {
        const QAbstractItemModel *pages = m_contents->model();
        m_contents->setCurrentIndex(
            pages->match(pages->index(0, 0), FileRole, url.fileName(), 1, Qt::MatchExactly).value(0));
    });
    listPages();
    m_search->setFocus();
}

void ManualWindow::showFor(QWidget *window, const QString &page)
{
    auto *manual = window->findChild<ManualWindow *>();
    if (!manual)
        manual = new ManualWindow(window);
    if (!page.isEmpty()) {
        manual->m_search->clear();
        manual->m_page->showPage(page);
    }
    manual->show();
    manual->activateWindow();
}

void ManualWindow::listPages()
{
    QStringList pages{"README.md"};
    static const QRegularExpression link(R"(\]\(([\w-]+\.md))");
    for (const QRegularExpressionMatch &match : link.globalMatch(textOf(pages.first())))
        pages.append(match.captured(1));
    pages.removeDuplicates();
    for (const QString &page : std::as_const(pages)) {
        const QString text = textOf(page);
        auto *item = new QListWidgetItem(text.section(u'\n', 0, 0).section(u' ', 1).remove(u'`'), m_contents);
        item->setData(FileRole, page);
        item->setData(TextRole, text.simplified());
    }
    m_contents->setCurrentRow(0);
}

void ManualWindow::filterPages()
{
    // Backwards, so that the first match is the one that is left.
    QListWidgetItem *first = nullptr;
    for (int row = m_contents->count() - 1; row >= 0; --row) {
        QListWidgetItem *item = m_contents->item(row);
        item->setHidden(!item->data(TextRole).toString().contains(m_search->text(), Qt::CaseInsensitive));
        first = item->isHidden() ? first : item;
    }
    if (first && (!m_contents->currentItem() || m_contents->currentItem()->isHidden()))
        m_contents->setCurrentItem(first);
    m_page->moveCursor(QTextCursor::Start);
    m_page->find(m_search->text());
}

void ManualWindow::findNext()
{
    if (m_page->find(m_search->text()))
        return;
    m_page->moveCursor(QTextCursor::Start);
    for (int step = 1; step <= m_contents->count(); ++step) {
        QListWidgetItem *item = m_contents->item((m_contents->currentRow() + step) % m_contents->count());
        if (!item->isHidden())
            return m_contents->setCurrentItem(item);
    }
}

} // namespace cyano::ui
