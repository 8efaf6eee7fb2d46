#pragma once

#include <QStringList>

class QWidget;

namespace cyano::test {

/// What a window lacks for someone who cannot see it, or not well, in either theme. With a name, it is also
/// photographed.
QStringList faultsOf(QWidget *window, const QString &name = {});

} // namespace cyano::test

#define VERIFY_ACCESSIBLE(window, name) QCOMPARE(cyano::test::faultsOf(window, name).join(u'\n'), QString())
