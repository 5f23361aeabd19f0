#pragma once

#include <QByteArray>
#include <QList>
#include <QMap>
#include <QString>

#include <cstring>
#include <map>
#include <tuple>

/// Values as this build lays them out in memory, for a cache that the same build reads back. QDataStream would take
/// longer than the work that such a cache saves.
namespace muster::packing {

/// A struct that is not plain bytes takes part by a fieldsOf() in its own namespace.
template<typename Archive, typename Value>
void pass(Archive &archive, Value &value)
{
    if constexpr (std::is_trivially_copyable_v<Value>) {
        archive.bytes(&value, sizeof value);
    } else if constexpr (std::is_same_v<Value, QString>) {
        const qsizetype size = archive.sizeOf(value);
        if (size > 0)
            archive.bytes(value.data(), size_t(size) * sizeof(QChar));
    } else if constexpr (requires { value.keys(); }) {
        QList<std::pair<typename Value::key_type, typename Value::mapped_type>> pairs(value.keyValueBegin(),
                                                                                      value.keyValueEnd());
        pass(archive, pairs);
        value = Value(std::map(pairs.begin(), pairs.end()));
    } else if constexpr (requires { value.second; }) {
        pass(archive, value.first);
        pass(archive, value.second);
    } else if constexpr (requires { value.begin(); }) {
        for (qsizetype i = 0, size = archive.sizeOf(value); i < size; ++i)
            pass(archive, value[i]);
    } else {
        std::apply([&](auto &...fields) { (pass(archive, fields), ...); }, fieldsOf(value));
    }
}

struct Writer
{
    QByteArray packed;

    void bytes(const void *data, size_t size) { packed.append(static_cast<const char *>(data), qsizetype(size)); }
    qsizetype sizeOf(const auto &list)
    {
        const auto size = qint32(list.size());
        bytes(&size, sizeof size);
        return size;
    }
};

/// Past the end of its bytes it reads nothing.
struct Reader
{
    QByteArrayView rest;

    void bytes(void *data, size_t size)
    {
        const qsizetype count = std::min(qsizetype(size), rest.size());
        if (count > 0)
            std::memcpy(data, rest.data(), size_t(count));
        rest = rest.sliced(count);
    }
    qsizetype sizeOf(auto &list)
    {
        qint32 size = 0;
        bytes(&size, sizeof size);
        if (size > 0)
            list.resize(std::min<qsizetype>(size, rest.size()));
        return list.size();
    }
};

} // namespace muster::packing

/// Lists every member of a struct, in order. It stops compiling when the struct gains or loses one.
#define MUSTER_FIELDS(Type, ...)                                                                                       \
    inline auto fieldsOf(Type &value)                                                                                  \
    {                                                                                                                  \
        auto &[__VA_ARGS__] = value;                                                                                   \
        return std::tie(__VA_ARGS__);                                                                                  \
    }
