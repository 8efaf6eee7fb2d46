#include "qml/quick_page.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQmlExtensionPlugin>
#include <QQuickWidget>

Q_IMPORT_QML_PLUGIN(CyanotypePlugin)

namespace cyano::ui {

QWidget *makeQuickPage(const QString &name, const QVariantMap &properties)
{
    // Any other backend would send the whole window, canvas included, through OpenGL.
    if (QQuickWindow::sceneGraphBackend() != u"software")
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
    auto *page = new QQuickWidget;
    page->setResizeMode(QQuickWidget::SizeRootObjectToView);
    page->engine()->addImportPath(":/qml");
    const QUrl url(QStringLiteral("qrc:/qml/Cyanotype/%1.qml").arg(name));
    auto *component = new QQmlComponent(page->engine(), url, page);
    page->setContent(url, component, component->createWithInitialProperties(properties));
    return page;
}

} // namespace cyano::ui
