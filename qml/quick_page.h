#pragma once

#include <QVariantMap>

class QWidget;

namespace cyano::ui {

/// A widget that shows a page of this module, such as `WelcomePage`. Qt Quick starts with the first one.
QWidget *makeQuickPage(const QString &name, const QVariantMap &properties);

} // namespace cyano::ui
