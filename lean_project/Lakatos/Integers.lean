import Lakatos.Definitions
