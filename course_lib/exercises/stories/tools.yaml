# Settings for generated problems on choosing a tool, with questions under the tool that suits them.
# Adding, removing or reordering them changes what each seed gives.

- id: hospital
  story: A hospital has the records of a random sample of its patients.
  asks:
    table:
      - Is blood group associated with whether a patient has an allergy?
      - Is the ward (number 1, 2 or 3) associated with whether a patient comes back?
    line:
      - Is age in years associated with blood pressure?
      - Is the dose in milligrams associated with the hours until the fever ends?
    groups:
      - Is the ward (number 1, 2 or 3) associated with the length of the stay in days?
      - Is the kind of diet associated with body mass in kilograms?

- id: buses
  story: A bus company has the records of a random sample of its trips.
  asks:
    table:
      - Is the route (number 4, 11 or 27) associated with whether a trip ends late?
      - Is the make of the bus associated with the kind of fault reported?
    line:
      - Is the number of passengers associated with the litres of fuel used?
      - Is the rainfall in millimetres associated with the delay in minutes?
    groups:
      - Is the route (number 4, 11 or 27) associated with the delay in minutes?
      - Is the make of the bus associated with the litres of fuel used?

- id: flats
  story: An estate agent has the records of a random sample of flats that were sold.
  asks:
    table:
      - Is the postcode (one of four) associated with whether the buyer took a loan?
      - Is the kind of heating associated with the material of the walls?
    line:
      - Is the area in square metres associated with the price?
      - Is the age of the building in years associated with the yearly cost of heating?
    groups:
      - Is the postcode (one of four) associated with the price?
      - Is the kind of heating associated with the number of days until the sale?

- id: hotel
  story: A hotel has the records of a random sample of its bookings.
  asks:
    table:
      - Is the way of booking associated with whether the guest cancels?
      - Is the guest's dialling code (33, 44 or 48) associated with the kind of room?
    line:
      - Is the number of days booked ahead associated with the price of a night?
      - Is the guest's age in years associated with the size of the bill?
    groups:
      - Is the guest's dialling code (33, 44 or 48) associated with the size of the bill?
      - Is the purpose of the trip associated with the number of nights?
