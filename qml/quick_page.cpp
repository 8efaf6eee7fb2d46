#include "qml/quick_page.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQmlExtensionPlugin>
#include <QQuickItem>
#include <QQuickWidget>

Q_IMPORT_QML_PLUGIN(CyanotypePlugin)

namespace cyano::ui {

namespace {

QList<QQuickItem *> tabStopsIn(QQuickItem *item)
{
    QList<QQuickItem *> stops;
    if (!item || !item->isVisible() || !item->isEnabled())
        return stops;
    if (item->activeFocusOnTab())
        stops.append(item);
    for (QQuickItem *child : item->childItems())
        stops += tabStopsIn(child);
    return stops;
}

/// Takes part in the window's tab order. Left to itself, Qt Quick sends Tab round its own items for ever.
class QuickPage : public QQuickWidget
{
protected:
    bool focusNextPrevChild(bool next) override
    {
        const QList<QQuickItem *> stops = tabStopsIn(rootObject());
        if (stops.isEmpty() || (next ? stops.last() : stops.first())->hasActiveFocus())
            return QWidget::focusNextPrevChild(next); // NOLINT(bugprone-parent-virtual-call)
        return QQuickWidget::focusNextPrevChild(next);
    }

    void focusInEvent(QFocusEvent *event) override
    {
        QQuickWidget::focusInEvent(event);
        const Qt::FocusReason reason = event->reason();
        if (reason != Qt::TabFocusReason && reason != Qt::BacktabFocusReason)
            return;
        if (const QList<QQuickItem *> stops = tabStopsIn(rootObject()); !stops.isEmpty())
            (reason == Qt::TabFocusReason ? stops.first() : stops.last())->forceActiveFocus(reason);
    }
};

} // namespace

QWidget *makeQuickPage(const QString &name, const QVariantMap &properties)
{
    // Any other backend would send the whole window, canvas included, through OpenGL.
    if (QQuickWindow::sceneGraphBackend() != u"software")
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
    auto *page = new QuickPage;
    page->setResizeMode(QQuickWidget::SizeRootObjectToView);
    page->engine()->addImportPath(":/qml");
    const QUrl url(QStringLiteral("qrc:/qml/Cyanotype/%1.qml").arg(name));
    auto *component = new QQmlComponent(page->engine(), url, page);
    page->setContent(url, component, component->createWithInitialProperties(properties));
    return page;
}

} // namespace cyano::ui
