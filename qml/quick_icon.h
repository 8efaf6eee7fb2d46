#pragma once

#include "ui/common/theme/icons.h"

#include <QQuickPaintedItem>

namespace cyano::ui {

/// One of the theme's icons, as QML's `Icon`.
class QuickIcon : public QQuickPaintedItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Icon)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)

public:
    QuickIcon()
    {
        setImplicitSize(theme::iconSize, theme::iconSize);
        connect(this, &QuickIcon::changed, this, [this] { update(); });
    }

    void paint(QPainter *painter) override { theme::paintIcon(*painter, boundingRect(), m_name, m_color); }

signals:
    void changed();

private:
    QString m_name;
    QColor m_color = Qt::black;
};

} // namespace cyano::ui
