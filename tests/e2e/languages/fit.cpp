#include "tests/e2e/languages/fit.h"

#include "ui/common/theme/widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QQuickItem>
#include <QQuickWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

namespace cyano::test {

namespace {

/// A file's name and a message may be of any length, so they may be shortened if a tooltip has the whole.
bool mayBeShortened(const QLabel *label)
{
    return !label->toolTip().isEmpty() && (label->text().size() > 60 || label->objectName() == u"finding");
}

/// Empty if it fits.
QString cutTextOf(const QWidget *widget)
{
    if (const auto *label = qobject_cast<const QLabel *>(widget)) {
        const bool fits = label->wordWrap() ? label->height() >= label->heightForWidth(label->width())
                                            : label->width() >= label->sizeHint().width();
        return fits || mayBeShortened(label) ? QString() : label->text();
    }
    if (const auto *button = qobject_cast<const QAbstractButton *>(widget)) {
        const auto *tool = qobject_cast<const QToolButton *>(button);
        const bool isIcon =
            tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull();
        // A push button can spare some of its padding.
        const int spare = button->inherits("QPushButton") && button->sizeHint().width() > 200 ? 16 : 0;
        return isIcon || button->width() + spare >= button->sizeHint().width() ? QString() : button->text();
    }
    if (const auto *tabs = qobject_cast<const QTabBar *>(widget))
        return tabs->width() >= tabs->sizeHint().width() ? QString() : "the tabs from " + tabs->tabText(0);
    if (const auto *field = qobject_cast<const QLineEdit *>(widget);
        field && field->text().isEmpty() && field->placeholderText() == field->accessibleName()) {
        const int icons = int(field->actions().size()) * 24;
        const bool fits =
            field->fontMetrics().horizontalAdvance(field->placeholderText()) + icons < field->width();
        return fits ? QString() : field->placeholderText();
    }
    if (const auto *header = qobject_cast<const QHeaderView *>(widget);
        header && header->orientation() == Qt::Horizontal) {
        for (int column = 0; column < header->count(); ++column) {
            if (!header->isSectionHidden(column)
                && header->sectionSize(column) < header->sectionSizeHint(column))
                return header->model()->headerData(column, Qt::Horizontal).toString();
        }
    }
    if (const auto *area = qobject_cast<const QScrollArea *>(widget);
        area && area->horizontalScrollBar()->maximum() > 0) {
        const auto *first = area->findChild<QLabel *>();
        return "the side of the form with " + (first ? first->text() : QString());
    }
    return {};
}

void addQuickMisfits(const QQuickItem *item, int pageWidth, QStringList &misfits)
{
    if (!item->isVisible())
        return;
    if (item->inherits("QQuickText") && !item->property("text").toString().isEmpty()) {
        const QString text = item->property("text").toString();
        // What is longer is a description or a cause, of which the start is enough.
        const bool isCut = item->property("truncated").toBool() && text.size() <= 40;
        if (isCut || item->mapRectToScene(item->boundingRect()).right() > pageWidth + 1)
            misfits.append("Cut off in a page: " + text);
    }
    for (const QQuickItem *child : item->childItems())
        addQuickMisfits(child, pageWidth, misfits);
}

} // namespace

QStringList misfitsOf(QWidget *window)
{
    // Each round lays out one more level.
    for (int round = 0; round < 5; ++round)
        QTest::qWait(0);
    // Then only layouts, since a running clock may just have changed a text.
    for (int round = 0; round < 10; ++round)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QStringList misfits;
    const QSize size = window->size().expandedTo(window->minimumSizeHint());
    if (size.width() > smallScreen.width() || size.height() > smallScreen.height())
        misfits.append(QString("%1x%2: %3").arg(size.width()).arg(size.height()).arg(window->windowTitle()));
    for (QWidget *widget : window->findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != window)
            continue;
        if (const QString text = cutTextOf(widget); !text.isEmpty())
            misfits.append(QString("Cut off in a %1: %2")
                               .arg(QString::fromLatin1(widget->metaObject()->className()), text));
        if (const auto *page = qobject_cast<QQuickWidget *>(widget); page && page->rootObject()) {
            // Its items have no places until it has been drawn.
            page->grabFramebuffer();
            addQuickMisfits(page->rootObject(), page->width(), misfits);
        }
    }
    return misfits;
}

} // namespace cyano::test
