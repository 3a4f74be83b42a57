mythras: {heroes: {}, foes: {}}
