#pragma once

#include <QCoreApplication>

namespace cyano {

/// Translates text in code that is not a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Cyanotype)
};

} // namespace cyano
