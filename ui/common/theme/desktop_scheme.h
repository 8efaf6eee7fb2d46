#pragma once

#include <QObject>

class QDBusVariant;

namespace cyano::ui {

/// Asks the desktop's settings portal whether it is dark, which Qt 6.4 cannot tell. Silent if there is no
/// portal.
class DesktopScheme : public QObject
{
    Q_OBJECT

public:
    explicit DesktopScheme(QObject *parent);

signals:
    void changed(bool dark);

private slots:
    void takeScheme(const QDBusVariant &value);
    void takeSetting(const QString &group, const QString &key, const QDBusVariant &value);
};

} // namespace cyano::ui
