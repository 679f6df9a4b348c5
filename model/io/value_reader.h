#pragma once

#include "model/io/yaml_tree.h"
#include "model/project/project.h"

#include <filesystem>

namespace diorama {

/// Reads one field's value, and checks it against the field's `FieldInfo`. Every method throws ParseError for an
/// invalid value.
class ValueReader {
public:
    ValueReader(const YamlNode& node, const FieldInfo& info) : node_(node), info_(info) {}

    void read(bool& value) const;
    void read(int& value) const;
    void read(double& value) const;
    void read(std::string& value) const;
    void read(Expression& value) const;
    void read(Cell& value) const;
    void read(Seed& value) const;
    void read(StateHash& value) const;
    void read(Color& value) const;
    void read(Vec2& value) const;
    void read(Vec2i& value) const;
    /// Reads an animation key. Before the call, `value.value` must hold the type to read.
    void read(Key& value) const;
    void read(Bezier& value) const;
    void read(ClipEvent& value) const;
    void read(Flag& value) const { read(value.on); }
    void read(TerrainMarks& value) const;
    void read(CellTests& value) const;
    void read(CellBlock& value) const;
    void read(DrawnTiles& value) const;
    void read(Inputs& value) const;
    void read(std::vector<ShortHash>& value) const;

    /// Throws a ParseError for this value. `expected` completes the message "`key` must be …".
    [[noreturn]] void reject(const std::string& expected) const;

    std::string_view text(const std::string& expected = "text") const;
    /// Returns text whose line endings matter. Throws if YAML has folded the lines into one.
    std::string_view lines() const;
    std::vector<YamlNode> items() const;

private:
    template <class Vector>
    void readPair(Vector& value) const;
    void readOffsets(MeshOffsets& value) const;

    YamlNode node_;
    const FieldInfo& info_;
};

} // namespace diorama
