#pragma once

#include "core/targets/target.h"
#include "ui/common/theme/widgets.h"

#include <QTimer>

namespace cyano::ui {

/// Shown while a target does not answer: why, and how old what is on show is.
class OutageBanner : public Banner
{
    Q_OBJECT

public:
    explicit OutageBanner(const targets::Target *target, QWidget *parent = nullptr);

private:
    void refresh();

    const targets::Target *m_target;
    QTimer m_clock;
};

} // namespace cyano::ui
