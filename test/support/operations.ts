import { graphql } from '../generated/index.js';

export const PokemonFields = graphql(`
  fragment PokemonFields on Pokemon {
    id
    nickname
    level
    captured
    species {
      number
      name
      official
    }
  }
`);

export const ReportFields = graphql(`
  fragment ReportFields on ImportReport {
    format
    committed
    applied
    added
    changed
    removed
    revision
    errors {
      line
      code
      message
    }
    warnings {
      line
      code
      message
    }
  }
`);

export const Sight = graphql(`
  mutation Sight($input: SightInput!) {
    sight(input: $input) {
      pokemon {
        ...PokemonFields
      }
      newSpecies
      revision
    }
  }
`);

export const Evolve = graphql(`
  mutation Evolve($input: EvolveInput!) {
    evolve(input: $input) {
      pokemon {
        ...PokemonFields
      }
      from {
        name
      }
      newSpecies
      revision
    }
  }
`);

export const Import = graphql(`
  mutation Import($input: ImportInput!) {
    importFile(input: $input) {
      ...ReportFields
    }
  }
`);

export const Export = graphql(`
  query Export($format: ExportFormat! = POKEDEX_TXT) {
    exportFile(format: $format)
  }
`);

export const PowerOff = graphql(`
  mutation PowerOff {
    powerOff {
      content
      setAside
      trainer {
        poweredOn
        revision
      }
    }
  }
`);

export const PowerOn = graphql(`
  mutation PowerOn($ignoreFile: Boolean! = false, $allowRemovals: Boolean! = false) {
    powerOn(ignoreFile: $ignoreFile, allowRemovals: $allowRemovals) {
      trainer {
        name
        poweredOn
        revision
      }
      edits {
        ...ReportFields
      }
    }
  }
`);

export const OneSpecies = graphql(`
  query OneSpecies($number: Int, $name: String) {
    species(number: $number, name: $name) {
      id
      number
      name
      official
      types
      region
      entry
      description
      seen
      caught
      pokemon {
        totalCount
        nodes {
          nickname
        }
      }
    }
  }
`);

export const OnePokemon = graphql(`
  query OnePokemon($id: ID, $species: Int, $nickname: String) {
    pokemon(id: $id, species: $species, nickname: $nickname) {
      ...PokemonFields
    }
  }
`);

export const AllPokemon = graphql(`
  query AllPokemon($first: Int! = 2000, $after: String) {
    allPokemon(first: $first, after: $after) {
      totalCount
      nodes {
        ...PokemonFields
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export const History = graphql(`
  query History {
    trainer {
      recentCaptures {
        nickname
      }
      recentSightings {
        nickname
      }
    }
  }
`);

export const TrainerState = graphql(`
  query TrainerState {
    trainer {
      handle
      name
      poweredOn
      revision
    }
  }
`);
