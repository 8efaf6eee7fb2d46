#pragma once

#include "ui/common/theme/icons.h"

#include <QLineEdit>

namespace cyano::ui {

/// A field whose text is never shown, and may be as long as a key.
class SecretField : public QLineEdit
{
public:
    explicit SecretField(const QString &name)
    {
        setEchoMode(Password);
        setMaxLength(std::numeric_limits<int>::max());
        setObjectName("secret:" + name);
        setAccessibleName(name);
        addAction(theme::icon("lock", Role::Function), LeadingPosition);
    }
};

} // namespace cyano::ui
