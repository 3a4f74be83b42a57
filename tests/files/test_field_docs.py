from game.files.yaml_reader.field_docs import described_fields
from game.rules.mythras.content.characters import Character


def test_a_field_is_described_by_the_docstring_under_it_in_its_own_class_or_a_parent():
    fields = described_fields(Character)
    assert fields["luck_points"].description == "Unless given, only heroes have any."
    assert fields["cells"].description == "How many cells across it stands."
    assert fields["move"].description is None
