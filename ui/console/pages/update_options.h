#pragma once

#include "core/deployment/model/update.h"

#include <QWidget>

namespace cyano::ui {

/// The flags of an update, folded away until they are asked for.
class UpdateOptions : public QWidget
{
    Q_OBJECT

public:
    UpdateOptions();

    /// The defaults while it is folded, so that nothing out of sight has an effect.
    model::UpdateFlags flags() const { return m_isOpen ? m_flags : model::UpdateFlags(); }

signals:
    void changed();

private:
    model::UpdateFlags m_flags;
    bool m_isOpen = false;
};

} // namespace cyano::ui
