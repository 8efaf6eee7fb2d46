#pragma once

#include "ui/common/theme/names.h"
#include "ui/common/theme/theme.h"

#include <QFontMetricsF>
#include <QtQml/qqmlregistration.h>

namespace cyano::ui {

/// The theme's values, as QML's `Theme`.
class QuickTheme : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Theme)
    QML_SINGLETON
    Q_PROPERTY(QColor window READ window NOTIFY changed)
    Q_PROPERTY(QColor panel READ panel NOTIFY changed)
    Q_PROPERTY(QColor canvas READ canvas NOTIFY changed)
    Q_PROPERTY(QColor node READ node NOTIFY changed)
    Q_PROPERTY(QColor container READ container NOTIFY changed)
    Q_PROPERTY(QColor hairline READ hairline NOTIFY changed)
    Q_PROPERTY(QColor gridDot READ gridDot NOTIFY changed)
    Q_PROPERTY(QColor edge READ edge NOTIFY changed)
    Q_PROPERTY(QColor text READ text NOTIFY changed)
    Q_PROPERTY(QColor secondaryText READ secondaryText NOTIFY changed)
    Q_PROPERTY(QColor accent READ accent NOTIFY changed)
    Q_PROPERTY(QColor textOnAccent READ textOnAccent NOTIFY changed)
    Q_PROPERTY(QColor selectedRow READ selectedRow NOTIFY changed)
    Q_PROPERTY(QColor done READ done NOTIFY changed)
    Q_PROPERTY(QColor warning READ warning NOTIFY changed)
    Q_PROPERTY(QColor failed READ failed NOTIFY changed)
    Q_PROPERTY(QColor network READ network NOTIFY changed)
    Q_PROPERTY(QColor rehearsal READ rehearsal NOTIFY changed)
    Q_PROPERTY(QFont bodyFont READ bodyFont CONSTANT)
    Q_PROPERTY(QFont strongFont READ strongFont CONSTANT)
    Q_PROPERTY(QFont smallFont READ smallFont CONSTANT)
    Q_PROPERTY(QFont captionFont READ captionFont CONSTANT)
    Q_PROPERTY(QFont titleFont READ titleFont CONSTANT)
    Q_PROPERTY(QFont monoFont READ monoFont CONSTANT)
    Q_PROPERTY(int unit READ unit CONSTANT)
    Q_PROPERTY(int controlRadius READ controlRadius CONSTANT)
    Q_PROPERTY(int nodeRadius READ nodeRadius CONSTANT)

public:
    QuickTheme() { connect(Theme::instance(), &Theme::changed, this, &QuickTheme::changed); }

    static QColor window() { return theme::color(Role::Window); }
    static QColor panel() { return theme::color(Role::Panel); }
    static QColor canvas() { return theme::color(Role::Canvas); }
    static QColor node() { return theme::color(Role::Node); }
    static QColor container() { return theme::color(Role::Container); }
    static QColor hairline() { return theme::color(Role::Hairline); }
    static QColor gridDot() { return theme::color(Role::GridDot); }
    static QColor edge() { return theme::color(Role::Edge); }
    static QColor text() { return theme::color(Role::Text); }
    static QColor secondaryText() { return theme::color(Role::SecondaryText); }
    static QColor accent() { return theme::color(Role::Accent); }
    static QColor textOnAccent() { return theme::color(Role::OnAccent); }
    static QColor selectedRow() { return theme::color(Role::SelectedRow); }
    static QColor done() { return theme::color(Role::Done); }
    static QColor warning() { return theme::color(Role::Warning); }
    static QColor failed() { return theme::color(Role::Failed); }
    static QColor network() { return theme::color(Role::Network); }
    static QColor rehearsal() { return theme::color(Role::Function); }

    static QFont bodyFont() { return theme::font(Font::Body); }
    static QFont strongFont() { return theme::font(Font::Strong); }
    static QFont smallFont() { return theme::font(Font::Small); }
    static QFont captionFont() { return theme::font(Font::Caption); }
    static QFont titleFont() { return theme::font(Font::Title); }
    static QFont monoFont() { return theme::font(Font::Mono); }

    static int unit() { return theme::unit; }
    static int controlRadius() { return theme::controlRadius; }
    static int nodeRadius() { return theme::nodeRadius; }

    Q_INVOKABLE static QString elidedName(const QString &text, const QFont &font, qreal width)
    {
        return theme::elidedName(text, QFontMetricsF(font), width);
    }

signals:
    void changed();
};

} // namespace cyano::ui
